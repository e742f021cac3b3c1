//! Finds the rows among the tokens, and gathers neighbours of one form into runs.

use super::tokens::{Group, Token};
use super::words::{could_be_row, figure, is_capitals, is_cell, is_number, is_rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line or a string outside any list, which may yet prove to be a title or a size.
    Loose,
    /// A string in a list or a call.
    Listed,
    /// Cells in brackets of their own.
    Bracketed,
    /// The same, as the only row of an outer list.
    Wrapped,
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Its cells, with `""` for a blank; or one string that holds them all.
    pub parts: Vec<&'a str>,
    pub form: Form,
    pub commented: bool,
    pub blank_lines_above: usize,
    /// The sizes stated just before it.
    pub stated: [Option<usize>; 2],
}

#[derive(Default)]
struct Finder<'a> {
    runs: Vec<Vec<Row<'a>>>,
    stated: [Option<usize>; 2],
    commented: bool,
}

/// The search through one group.
#[derive(Default)]
struct Search<'a> {
    bracket: Option<u8>,
    run: Vec<Row<'a>>,
    /// The words before the run's rows, such as `rows.push_back`, and before the next row.
    run_lead: Vec<&'a str>,
    lead: Vec<&'a str>,
    blank_lines: usize,
}

pub fn runs<'a>(text: &Group<'a>) -> Vec<Vec<Row<'a>>> {
    let mut finder = Finder::default();
    let lone = finder.group(text, false);
    finder.runs.extend(lone.map(|row| vec![row]));
    finder.runs
}

fn text_of<'a>(token: &Token<'a>) -> Option<&'a str> {
    match token {
        Token::Word(text) | Token::Quoted(text) => Some(text),
        _ => None,
    }
}

/// The cells between separators, with `""` where two separators meet. None if there is a group.
fn cells<'a>(tokens: &[Token<'a>]) -> Option<Vec<&'a str>> {
    let has = |mark: u8| tokens.iter().any(|t| matches!(t, Token::Separator(m) if *m == mark));
    let separator = b"|,;\t".iter().copied().find(|&mark| has(mark));
    let (mut cells, mut blank, mut commented) = (Vec::new(), true, false);
    for token in tokens {
        match *token {
            Token::Word(text) if commented && !is_cell(text) => {}
            Token::Word(text) | Token::Quoted(text) => {
                cells.push(text);
                blank = false;
            }
            Token::Separator(mark) if Some(mark) == separator => {
                cells.extend(blank.then_some(""));
                blank = true;
            }
            Token::Group(Group { bracket: None, .. }) | Token::Separator(_) => {}
            Token::Group(_) | Token::Label | Token::Slash => return None,
            Token::Comment | Token::LineEnd => commented = matches!(token, Token::Comment),
        }
    }
    cells.extend((blank && separator.is_some()).then_some(""));
    Some(if separator == Some(b'|') { between_pipes(&cells).to_vec() } else { cells })
}

fn between_pipes<'a, 'b>(cells: &'b [&'a str]) -> &'b [&'a str] {
    cells.strip_prefix(&[""]).and_then(|cells| cells.strip_suffix(&[""])).unwrap_or(cells)
}

/// How many of the tokens are single cells, and how many are other words or strings.
fn count_cells(tokens: &[Token]) -> (usize, usize) {
    let texts = tokens.iter().filter_map(text_of);
    let cells = texts.clone().filter(|text| is_cell(text)).count();
    (cells, texts.count() - cells)
}

/// Whether strings that each hold a row outnumber strings that each hold a cell.
fn lists_strings(tokens: &[Token]) -> bool {
    let (mut rows, mut cells) = (0, 0);
    for token in tokens {
        match token {
            Token::Quoted(text) if text.chars().nth(1).is_none() => cells += 1,
            Token::Quoted(_) => rows += 1,
            Token::Word(text) if is_capitals(text) => rows += 1,
            _ => {}
        }
    }
    let ids = tokens.iter().filter_map(text_of).all(is_number) && cells > 0;
    rows > 0 && rows >= cells && !ids
}

impl<'a> Finder<'a> {
    /// Searches a group. If it holds just one row, that is handed up to join its neighbours.
    /// An `item` stands where the rows of a list do, so it is a row whatever it holds.
    fn group(&mut self, group: &Group<'a>, item: bool) -> Option<Row<'a>> {
        let Group { bracket, ref tokens, .. } = *group;
        if let Some(parts) = bracket.and_then(|_| cells(tokens)).filter(|_| !lists_strings(tokens))
        {
            let (cells, others) = count_cells(tokens);
            let quoted = matches!(tokens[..], [Token::Quoted(_)]);
            let words = bracket == Some(b'[') && cells == 0 && others > 1;
            let all_cells = others == 0 && (parts.len() > 1 || quoted);
            let mostly_cells = bracket != Some(b'(') && cells > others.max(1);
            if item || words || all_cells || mostly_cells {
                return Some(self.row(parts, Form::Bracketed));
            }
        }
        let (mut search, earlier) = (Search { bracket, ..Search::default() }, self.runs.len());
        for (index, line) in tokens.split(|token| matches!(token, Token::LineEnd)).enumerate() {
            if index > 0 {
                self.commented = false;
            }
            self.line(line, &mut search);
        }
        if search.run.len() == 1 && self.runs.len() == earlier {
            let mut row = search.run.pop()?;
            if row.form == Form::Bracketed && matches!(bracket, Some(b'[' | b'{')) {
                row.form = Form::Wrapped;
            }
            return Some(row);
        }
        self.end_run(&mut search);
        None
    }

    fn line(&mut self, mut line: &[Token<'a>], search: &mut Search<'a>) {
        if let Some(mark) = line.iter().rposition(|token| matches!(token, Token::Comment)) {
            (self.commented, line) = (true, &line[mark + 1..]);
        }
        search.lead.clear();
        let is_decoration = |token: &Token| match token {
            Token::Word(text) => is_rule(text),
            token => matches!(token, Token::Label | Token::Separator(b'|')),
        };
        let is_border = |token: &Token| match token {
            Token::Word(text) => text.contains('+'),
            token => matches!(token, Token::Separator(b'|')),
        };
        if line.is_empty() {
            search.blank_lines += 1;
        } else if line.iter().all(is_decoration)
            && !matches!(line, [.., Token::Separator(_), Token::Separator(_)])
        {
            if !line.iter().any(is_border) {
                self.end_run(search);
            }
        } else if !self.bare_rows(line, search) && !self.mixed_line(line, search) {
            // A remark may stand inside a list. Anywhere else, a line of other text ends the rows.
            let has_words = line.iter().any(|token| text_of(token).is_some());
            if has_words && !(self.commented && search.bracket.is_some()) {
                self.end_run(search);
            }
        }
    }

    /// Takes a line that is nothing but rows, split by slashes, after an optional label.
    fn bare_rows(&mut self, line: &[Token<'a>], search: &mut Search<'a>) -> bool {
        let label = line.iter().position(|token| matches!(token, Token::Label));
        let (name, line) = line.split_at(label.map_or(0, |label| label + 1));
        let remark = self.commented && search.bracket.is_some() && !search.run.is_empty();
        let bare_row = |tokens: &[Token<'a>]| {
            let (cells_in_row, others) = count_cells(tokens);
            let texts = || tokens.iter().filter_map(text_of);
            let mut parts = cells(tokens).filter(|_| !lists_strings(tokens) || others == 1)?;
            if (cells_in_row, others) == (0, 1) {
                let word = tokens.iter().any(|token| matches!(token, Token::Word(_)));
                parts = texts().filter(|text| word && !remark && could_be_row(text)).collect();
            } else if others * 3 > cells_in_row || lists_strings(tokens) {
                return None;
            }
            Some(parts).filter(|parts| !parts.is_empty())
        };
        let line = if let [rows @ .., Token::Slash] = line { rows } else { line };
        let pieces = line.split(|token| matches!(token, Token::Slash));
        let Some(rows) = pieces.map(bare_row).collect::<Option<Vec<_>>>() else { return false };
        let figures = |row: &[&str]| -> Option<Vec<usize>> {
            let numbers =
                row.iter().flat_map(|part| part.split('x')).filter(|text| !text.is_empty());
            numbers.map(figure).collect::<Option<Vec<_>>>().filter(|all| matches!(all.len(), 1 | 2))
        };
        let sizes = figures(&rows[0]).filter(|_| rows.len() == 1);
        let blank = rows.iter().flatten().all(|part| part.is_empty());
        let in_code = search.bracket.is_some();
        if sizes.is_some() && label.is_some() || blank && in_code {
            return false;
        }
        if name.iter().any(|token| matches!(token, Token::Group(_) | Token::Quoted(_))) && in_code {
            return false;
        }
        let stated = self.stated;
        search.lead.extend(name.iter().filter_map(text_of).filter_map(|word| lead(word, true)));
        let lead = search.lead.clone();
        for parts in rows {
            let row = self.row(parts, Form::Loose);
            search.lead.clone_from(&lead);
            self.add(row, search);
        }
        if let Some(sizes) = sizes {
            self.stated = sizes.into_iter().fold(stated, then_stated);
        }
        true
    }

    /// Takes the strings, groups and runs of capitals from a line of code or prose.
    fn mixed_line(&mut self, line: &[Token<'a>], search: &mut Search<'a>) -> bool {
        let form = if search.bracket.is_some() { Form::Listed } else { Form::Loose };
        let (mut found, mut previous_number, mut in_prose) = (false, None, false);
        for (index, token) in line.iter().enumerate() {
            let is_label = matches!(line.get(index + 1), Some(Token::Label));
            let is_called = matches!(line.get(index + 1), Some(Token::Group(_)));
            let before = index.checked_sub(1).map(|before| &line[before]);
            let mut rows = Vec::new();
            match *token {
                Token::Separator(_) => (search.lead, in_prose) = (Vec::new(), false),
                Token::Label => in_prose = false,
                Token::Word(text) | Token::Quoted(text) if is_label && !is_capitals(text) => {
                    search.lead.extend(lead(text, true));
                }
                Token::Quoted(text) => {
                    let texts = text.strip_suffix('/').unwrap_or(text).split('/');
                    rows.extend(texts.map(|text| self.row(vec![text], form)));
                }
                Token::Word(text) if is_capitals(text) && !(is_label || is_called || in_prose) => {
                    rows.push(self.row(vec![text], form));
                }
                Token::Word(text) if is_number(text) => {
                    let name = line[..index].iter().rev().take(2).find_map(text_of);
                    let number = figure(text).filter(|_| !found);
                    match (name, previous_number, number) {
                        (Some("m"), _, Some(_)) => self.stated[0] = number,
                        (Some("n"), _, Some(_)) => self.stated[1] = number,
                        (Some(name), Some(_), Some(_)) if is_number(name) => {
                            self.stated = [previous_number, number];
                        }
                        _ => {}
                    }
                    previous_number = number;
                }
                Token::Word(text) => {
                    search.lead.extend(lead(text, false));
                    in_prose = text.contains(char::is_alphabetic);
                }
                Token::Group(ref group) => {
                    let item = matches!(search.bracket, Some(b'[' | b'{'))
                        && matches!(group.bracket, Some(b'[' | b'{'))
                        && matches!(before, None | Some(Token::Separator(b',' | b'\t')));
                    let earlier = self.runs.len();
                    rows.extend(self.group(group, item));
                    if self.runs.len() > earlier {
                        found = true;
                        self.end_run(search);
                    }
                }
                Token::Slash | Token::Comment | Token::LineEnd => {}
            }
            found |= !rows.is_empty();
            if rows.len() > 1 {
                self.end_run(search);
                self.runs.push(rows);
            } else if let Some(row) = rows.pop() {
                self.add(row, search);
            }
        }
        found
    }

    fn row(&mut self, parts: Vec<&'a str>, form: Form) -> Row<'a> {
        let stated = std::mem::take(&mut self.stated);
        Row { parts, form, commented: self.commented, blank_lines_above: 0, stated }
    }

    fn add(&mut self, mut row: Row<'a>, search: &mut Search<'a>) {
        let bracketed = |row: &Row| matches!(row.form, Form::Bracketed | Form::Wrapped);
        let in_list = search.bracket.is_some() && search.lead.is_empty();
        let same_form = search.run.last().is_some_and(|last| {
            bracketed(last) == bracketed(&row)
                || in_list && last.form != Form::Loose && row.form != Form::Loose
        });
        if !same_form || !search.lead.is_empty() && search.lead != search.run_lead {
            self.end_run(search);
            search.run_lead.clone_from(&search.lead);
        }
        let blank_lines = std::mem::take(&mut search.blank_lines);
        row.blank_lines_above = if in_list && row.form != Form::Loose { 0 } else { blank_lines };
        search.lead.clear();
        search.run.push(row);
    }

    fn end_run(&mut self, search: &mut Search<'a>) {
        if !search.run.is_empty() {
            self.runs.push(std::mem::take(&mut search.run));
        }
    }
}

/// The sizes after one more number: the last two count.
fn then_stated(stated: [Option<usize>; 2], number: usize) -> [Option<usize>; 2] {
    match stated {
        [None, None] => [Some(number), None],
        [first, second] => [second.or(first), Some(number)],
    }
}

/// A word as part of a lead. Labels count up (`row1 =`, `row2 =`), so their numbers are dropped.
fn lead(word: &str, is_label: bool) -> Option<&str> {
    let word = if is_label { word.trim_end_matches(|c: char| c.is_ascii_digit()) } else { word };
    word.contains(char::is_alphabetic).then_some(word)
}
