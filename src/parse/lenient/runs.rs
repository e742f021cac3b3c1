//! Walks the tokens, and gathers neighbouring rows of one form into runs.

use super::lists::{bare_row, bracketed_row, is_border, is_broken_row, is_ruled};
use super::row::{Form, Row, Stated, figures};
use super::tokens::{Group, Token};
use super::words::{figure, is_capitals, is_number, is_prose, is_title};

pub fn runs<'a>(text: &Group<'a>) -> Vec<Vec<Row<'a>>> {
    let mut found = Found::default();
    let lone = Walk::through(text, true, &mut found);
    found.runs.extend(lone.map(|row| vec![row]));
    found.runs
}

/// What carries over from one group to the next.
#[derive(Default)]
struct Found<'a> {
    runs: Vec<Vec<Row<'a>>>,
    stated: Stated,
    commented: bool,
}

/// The walk through one group.
struct Walk<'a, 'f> {
    found: &'f mut Found<'a>,
    bracket: Option<u8>,
    run: Vec<Row<'a>>,
    /// The words before the run's rows, such as `rows.push_back`, and before the next row.
    run_lead: Vec<&'a str>,
    lead: Vec<&'a str>,
    blank_lines: usize,
    after_comma: bool,
}

impl<'a, 'f> Walk<'a, 'f> {
    /// If the group holds just one row, that is handed up to join its neighbours.
    fn through(group: &Group<'a>, has_lines: bool, found: &'f mut Found<'a>) -> Option<Row<'a>> {
        let (earlier, bracket, (run, run_lead, lead)) =
            (found.runs.len(), group.bracket, Default::default());
        let mut walk =
            Self { found, bracket, run, run_lead, lead, blank_lines: 0, after_comma: false };
        for (index, line) in group.tokens.split(|token| matches!(token, Token::LineEnd)).enumerate()
        {
            walk.found.commented &= index == 0;
            walk.line(line, has_lines);
        }
        if walk.run.len() != 1 || walk.found.runs.len() > earlier {
            walk.end_run();
        }
        let row = walk.run.pop()?;
        let wrapped = row.is_bracketed() && walk.is_list();
        Some(Row { form: if wrapped { Form::Wrapped } else { row.form }, ..row })
    }

    fn is_list(&self) -> bool {
        matches!(self.bracket, Some(b'[' | b'{'))
    }

    /// A comment inside brackets, which may stand among the rows without ending them.
    fn in_remark(&self) -> bool {
        self.found.commented && self.bracket.is_some()
    }

    fn line(&mut self, mut line: &[Token<'a>], has_lines: bool) {
        if let Some(mark) = line.iter().rposition(|token| matches!(token, Token::Comment)) {
            (self.found.commented, line) = (true, &line[mark + 1..]);
        }
        self.lead.clear();
        let ends_run = if line.is_empty() {
            self.blank_lines += 1;
            false
        } else if is_ruled(line) {
            !is_border(line)
        } else {
            let has_rows = has_lines && self.bare_rows(line).is_some() || self.mixed_line(line);
            !has_rows && !self.in_remark() && line.iter().any(|token| token.text().is_some())
        };
        if ends_run {
            self.end_run();
        }
    }

    /// Takes a line that is nothing but rows, split by slashes, after an optional label.
    fn bare_rows(&mut self, line: &[Token<'a>]) -> Option<()> {
        let label = line.iter().position(|token| matches!(token, Token::Label));
        let (name, line) = line.split_at(label.map_or(0, |label| label + 1));
        let line = if let [rows @ .., Token::Slash] = line { rows } else { line };
        let pieces = line.split(|token| matches!(token, Token::Slash));
        let rows: Vec<_> = pieces.map(bare_row).collect::<Option<_>>()?;
        let sizes = figures(&rows[0]).filter(|_| rows.len() == 1);
        let is_word = matches!(rows[0][..], [word] if is_prose(word));
        let is_value = label.is_some() && (sizes.is_some() || is_word);
        let is_code = name.iter().any(|token| matches!(token, Token::Group(_) | Token::Quoted(_)))
            || rows.iter().flatten().all(|part| part.is_empty());
        if is_value || is_code && self.bracket.is_some() || is_word && self.in_remark() {
            return None;
        }
        let stated = self.found.stated;
        let slashed = rows.len() > 1;
        for parts in rows {
            self.lead
                .extend(name.iter().filter_map(Token::text).filter_map(|word| lead(word, true)));
            // Between slashes, even a word such as TEST can only be a row.
            let form = if slashed && is_title(parts[0]) { Form::Listed } else { Form::Loose };
            let row = self.row(parts, form);
            self.add(row);
        }
        // `#1` numbers a case.
        if let Some(sizes) = sizes.filter(|sizes| sizes.len() > 1 || !self.found.commented) {
            self.found.stated = sizes.into_iter().fold(stated, then_stated);
        }
        Some(())
    }

    /// Takes the strings, groups and runs of capitals from a line of code or prose.
    fn mixed_line(&mut self, line: &[Token<'a>]) -> bool {
        let form = if self.bracket.is_some() { Form::Listed } else { Form::Loose };
        let (mut has_rows, mut in_prose, mut number_before) = (false, false, None);
        for (index, token) in line.iter().enumerate() {
            let (before, next) = (&line[..index], line.get(index + 1));
            let is_label = matches!(next, Some(Token::Label));
            let is_name = is_label || matches!(next, Some(Token::Group(group)) if group.attached);
            let (earlier, mut rows) = (self.found.runs.len(), Vec::new());
            match *token {
                Token::Separator(mark) => {
                    (self.lead, self.after_comma, in_prose) = (Vec::new(), mark == b',', false)
                }
                Token::Label => in_prose = false,
                Token::Word(text) | Token::Quoted(text) if is_label => {
                    self.lead.extend(lead(text, true))
                }
                Token::Word(text) if is_title(text) && self.bracket.is_none() => {
                    self.lead.push(text)
                }
                Token::Word(text) if is_capitals(text) && !is_name && !in_prose => {
                    rows.push(self.row(vec![text], form))
                }
                Token::Word(text) if is_number(text) => {
                    let number = figure(text).filter(|_| !has_rows);
                    self.note_size(before, number_before, number);
                    number_before = number.filter(|_| !in_prose);
                }
                Token::Word(text) => {
                    self.lead.extend(lead(text, false));
                    in_prose = text.contains(char::is_alphabetic);
                }
                Token::Quoted(text) => {
                    let texts = text.strip_suffix('/').unwrap_or(text).split('/');
                    rows.extend(texts.map(|text| self.row(vec![text], form)));
                }
                Token::Group(ref group) => rows.extend(self.group(group, before.last())),
                Token::Slash | Token::Comment | Token::LineEnd => {}
            }
            // A group or a string that holds several rows is a run by itself.
            let is_own_run = rows.len() > 1 || self.found.runs.len() > earlier;
            has_rows |= is_own_run || !rows.is_empty();
            if is_own_run {
                self.end_run();
                self.found.runs.extend(Some(rows).filter(|rows| !rows.is_empty()));
            } else if let Some(row) = rows.pop() {
                self.add(row);
            }
        }
        has_rows
    }

    /// A size is `m = 4`, `n = 5`, or two numbers in a row.
    fn note_size(&mut self, before: &[Token], number_before: Option<usize>, number: Option<usize>) {
        match (before.iter().rev().take(2).find_map(Token::text), number) {
            (Some("m"), Some(_)) => self.found.stated[0] = number,
            (Some("n"), Some(_)) => self.found.stated[1] = number,
            (Some(word), Some(_)) if is_number(word) && number_before.is_some() => {
                self.found.stated = [number_before, number]
            }
            _ => {}
        }
    }

    fn group(&mut self, group: &Group<'a>, before: Option<&Token>) -> Option<Row<'a>> {
        let item = self.is_list()
            && matches!(group.bracket, Some(b'[' | b'{'))
            && matches!(before, None | Some(Token::Separator(b',' | b'\t')));
        if let Some(parts) = bracketed_row(group, item) {
            return Some(self.row(parts, Form::Bracketed));
        }
        // Within a line, a lone word or number in brackets is a subscript, an argument or a remark.
        let has_lines =
            group.tokens.iter().any(|token| matches!(token, Token::LineEnd | Token::Slash));
        let (earlier, is_broken) = (self.found.runs.len(), item && is_broken_row(group));
        let lone = Walk::through(group, has_lines && !is_broken, self.found);
        // It must not go missing. As a row of no cells, it is refused.
        lone.or_else(|| {
            (is_broken && self.found.runs.len() == earlier)
                .then(|| self.row(Vec::new(), Form::Bracketed))
        })
    }

    fn row(&mut self, parts: Vec<&'a str>, form: Form) -> Row<'a> {
        let (commented, stated) = (self.found.commented, std::mem::take(&mut self.found.stated));
        Row { parts, form, commented, blank_lines_above: 0, stated }
    }

    fn add(&mut self, row: Row<'a>) {
        let is_item = self.bracket.is_some()
            && row.form != Form::Loose
            && (self.lead.is_empty() || self.after_comma);
        let same_form = |last: &Row| {
            last.is_bracketed() == row.is_bracketed() || is_item && last.form != Form::Loose
        };
        if !self.run.last().is_some_and(same_form)
            || !self.lead.is_empty() && self.lead != self.run_lead
        {
            self.end_run();
            self.run_lead.clone_from(&self.lead);
        }
        self.run.push(Row { blank_lines_above: if is_item { 0 } else { self.blank_lines }, ..row });
        (self.lead, self.blank_lines, self.after_comma) = (Vec::new(), 0, false);
    }

    fn end_run(&mut self) {
        if !self.run.is_empty() {
            self.found.runs.push(std::mem::take(&mut self.run));
        }
    }
}

/// The size after one more number: the last two count.
fn then_stated(stated: Stated, number: usize) -> Stated {
    match stated {
        [None, None] => [Some(number), None],
        [first, second] => [second.or(first), Some(number)],
    }
}

/// A word as part of a lead. Labels count up (`row1 =`, `row2 =`), so their numbers are dropped.
fn lead(word: &str, is_label: bool) -> Option<&str> {
    let word = if is_label { word.trim_matches(|c: char| c.is_ascii_digit()) } else { word };
    word.contains(char::is_alphabetic).then_some(word)
}
