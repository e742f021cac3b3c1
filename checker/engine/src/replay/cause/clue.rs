//! What can be noted about a line, and how much likelier each makes it.

/// Each is written once, with its weight.
macro_rules! clues {
    ($($(#[$comment:meta])* $name:ident = $weight:literal,)*) => {
        /// Of two on one line, the earlier has the more telling step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Clue {
            $($(#[$comment])* $name,)*
        }

        impl Clue {
            /// Seven points double the odds. `docs/replay.md` says where these come from.
            pub fn weight(self) -> i32 {
                match self {
                    $(Self::$name => $weight,)*
                }
            }
        }
    };
}

clues! {
    // With no answer, there are only these.
    /// It gave the index that left the board its value.
    GaveIndex = 10,
    /// It could have ended a loop that goes on for ever.
    KeptGoing = 10,

    // Found by walking back from the divergence.
    /// It let the cell go, in a look that never came to the cell in the way.
    DecidedBlind = 10,
    /// It turned down the very square or piece that should have gone.
    Refused = 5,
    /// And that at its first look at a cell, though it lets others through on the probe.
    RefusedAtOnce = 22,
    /// It ended the game, with the square or the piece not looked at since the board last changed.
    EndedUnseen = 70,
    /// It listed or flagged some of the square, but not the cell.
    EnteredOthers = 11,
    Entered = 6,
    WentOutside = 14,
    /// Of the lines of a look's last test, the one that settled it.
    Settled = 12,
    /// It gave its value to an index that went outside.
    LedOutside = 23,
    /// The last test in the look that came nearest to the cell.
    Decided = -1,
    /// The first step of that look to touch a cell that has nothing to do with it.
    Strayed = -1,
    NeverTurned = 16,
    /// A loop that ran out before it came to the cell's row or column.
    RanOutShort = 19,
    /// And that is the only one that it left out.
    OneShort = -2,
    /// It left that out, though it covers the probe.
    ShortOnlyHere = 17,
    /// It gave a value to the head of a loop that never turns, even on the probe.
    KeptShut = 16,
    /// It gave the score a number out of nowhere.
    StartedAboveZero = 16,
    /// It gave the score a new number, where there was one already.
    Overwrote = 29,
    Counted = 3,
    Returned = 10,
    /// The test that let the tile move to where it is.
    MovedIt = -2,
    /// It made the change that is in question.
    Changed = -5,
    /// It touched the cell as tiles fell.
    TouchedCell = 12,
    /// The `break`, `continue` or `return` that followed the look's last test.
    Jumped = 5,
    /// The test that let a change be made, or a value be given.
    Allowed = -3,
    /// It gave a value to the test that ended the game.
    LedToEnd = -19,
    TableInLook = 8,
    TableUsed = 17,
    /// Of the tests that went the wrong way, it read the most of the square or the piece.
    ReadMost = 5,
    InLook = 6,
    InFall = 25,
    /// It gave a value to any of these, however indirectly.
    GaveValue = 5,

    // Seen over the whole run and the probe's.
    NeverTrue = 11,
    NeverFalse = 16,
    /// A choice that ran once, with most of the game under it.
    HeldTheGame = 31,
    /// It set a flag to what that already was, every time.
    ChangedNothing = 45,
    /// A loop that leaves out one row or one column of the probe.
    ShortOnProbe = 3,
    Ran = 0,
    /// A step named the table that it is in.
    TableNamed = -3,
    /// A loop that comes to every row or column of the probe.
    CoversProbe = -14,
    NeverTurnedOnProbe = 9,
    /// The probe's answer was right, or was wrong, and this line had no part in it.
    NotOnRightProbe = 24,
    NotOnWrongProbe = -19,
    /// It had a part in listing the very cells of the square, the piece or its gaps.
    FoundTheFigure = -17,
    /// It had a part in a scan that came to every cell.
    ScannedAll = -5,
    /// It had a part in copying the input, which came out right.
    MadeTheBoard = -28,
    /// In a round that left a square, it ran only once the clearing was over.
    AfterClearing = -10,

    /// The board is right, and the line has nothing to do with the number.
    OffTheScore = -15,

    // In the line's text: how much there is to get wrong.
    HasOperator = 16,
    HasSeveralOperators = 7,
    HasManyOperators = 2,
    HasOffsetOfTwo = 6,
    HasInequality = 9,
    /// No other line has it.
    HasLoneNumber = 10,
    StartsAtZero = -19,
    /// Another line is the same, or the same with rows for columns.
    HasMirror = -13,

    // In its text too: what right programs seldom have.
    /// `board[j][i]`, where the rest has `board[i][j]`.
    SwappedAxes = 26,
    /// `board[i][i]`
    SameAxisTwice = 54,
    /// `ny = x + dy`
    MixedAxes = 26,
    /// `board[k][top]`, where the rest has `top` as a first index.
    MisplacedIndex = 30,
    /// `k = j - 1`, where `k` is used for rows and `j` for columns.
    MixedUses = 22,
    /// `(i, j), (i, j)`
    SameCellTwice = 20,
    /// Cells that no square or piece could have.
    TooWide = 61,
    /// Three of a square's four.
    ThreeCorners = 37,
    /// A row of a table that is no shape, or unlike the others.
    OddTable = 46,
    SoundTable = -27,
    /// The line beside it again.
    Doubled = 43,
    /// Another line again, but for one word.
    NearCopy = 7,
    /// The line beside it with rows for columns, but for one word.
    NearMirror = 22,
    /// `count += 2`, or `m * m`
    OddArithmetic = 52,
    /// `count = 1`, or `return 2`
    OddConstant = 13,
    /// `board[i][j] == 1`, or `size > 1`
    ComparesWithOne = 26,
    /// A number as large as a square or a piece is long.
    LargeNumber = 27,
    /// `count = 1`, where it is added to.
    CountsFromAboveZero = 28,
    /// `board[i][j] = 1`, or `[True] * n`
    FillsWithOne = 32,
    /// `total = size`, in a loop after `total = 0`.
    LostSum = 31,
    /// `for _ in range(20)`, where the board should say how often.
    FixedRepeats = 30,
    /// `range(n - 1)` with no `i + 1` under it, or `range(1, n)` with no `i - 1`.
    NeedlessMargin = 38,
    /// `range(3)`, where a list has four items and none has three.
    ShortOfList = 26,
    /// `a == b != c`, or `a and b or c`
    MixedLogic = 29,
    /// `tops[r]`, where the rest has `tops[c]`.
    OddIndex = 29,
    /// `a and a`, or `a == a`
    TermTwice = 34,
    /// `fits(r, c, 2, 2)`, beside `fits(r, c, 3, 2)`.
    OddBox = 47,
    /// `for r, r in`
    NameTwice = 37,
    /// `i`, in a loop over `j` that never uses `j`.
    TwinOfUnused = 22,
    /// `x - dx`, where the rest has `x + dx`.
    OddSign = 42,
    /// `row > 0`, or `board[r][c] >= 0`
    OddAboutZero = 14,
    /// `if True`, or an `if` whose body works towards making it false.
    IfForWhile = 16,
    /// Its function returns the same truth on every line.
    StuckReturn = 52,
    /// A `continue` with nothing left to skip.
    IdleContinue = 36,
    /// Three `max` to one `min`.
    Unbalanced = 31,
}

impl Clue {
    /// Its step is on another line, which used the table.
    pub fn is_of_a_table(self) -> bool {
        [Self::TableInLook, Self::TableUsed, Self::TableNamed].contains(&self)
    }

    /// No one run of the line showed it.
    pub fn is_of_every_run(self) -> bool {
        self >= Self::NeverTrue
    }

    pub fn is_oddity(self) -> bool {
        self >= Self::SwappedAxes
    }
}
