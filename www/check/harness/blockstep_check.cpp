// Tries your solution on blockstep's boards, smallest first, and prints the first that fails.
// It includes solution.cpp, so compile this file alone.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>
#include <vector>

#define BLOCKSTEP_FRIENDS4 /* is it Friends 4 Block? */

namespace blockstep {
#if BLOCKSTEP_FRIENDS4
using Row = std::string;
#else
using Row = std::vector<int>;
#endif
using Board = std::vector<Row>;
using Size = int;
using Answer = long long;

const int SECONDS = 5;
const char* const RESULT_FILE = "blockstep_result.txt";
#ifdef _WIN32
const char* const SILENCE = " >NUL 2>&1 <NUL";
#else
const char* const SILENCE = " >/dev/null 2>&1 </dev/null";
#endif

std::vector<const char*> cases();
Answer call(Size rows, Size cols, Board& board);

Board read(const char* text) {
    Board board(1);
    while (*text) {
        char* end = const_cast<char*>(text) + 1;
        if (*text == '/') board.emplace_back();
        else if (*text != ',') board.back().push_back(BLOCKSTEP_FRIENDS4 ? *text : std::strtol(text, &end, 10));
        text = end;
    }
    return board;
}

[[noreturn]] void report(const std::string& result) {
    if (std::FILE* file = std::fopen(RESULT_FILE, "w")) {
        std::fputs(result.c_str(), file);
        std::fclose(file);
    }
    std::_Exit(0);
}

[[noreturn]] void runOne(const char* line) {
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(SECONDS));
        report("no answer within " + std::to_string(SECONDS) + " seconds");
    }).detach();
    Board board = read(std::strchr(line, ' ') + 1);
    report(std::to_string(call(board.size(), board[0].size(), board)));
}

// A process for each board gives it fresh globals, and lets us outlive a crash.
std::string runInOwnProcess(const std::string& program, std::size_t index) {
    char result[100] = "";
    std::remove(RESULT_FILE);
    const int status = std::system(("\"" + program + "\" " + std::to_string(index) + SILENCE).c_str());
    std::FILE* file = std::fopen(RESULT_FILE, "r");
    if (!file) return status == 0 ? "a call to exit" : "a crash";
    const bool wasRead = std::fgets(result, sizeof result, file);
    std::fclose(file);
    std::remove(RESULT_FILE);
    return wasRead ? result : "a crash";
}
}  // namespace blockstep

int main(int count, char** arguments) {
    const std::vector<const char*> cases = blockstep::cases();
    if (count > 1) blockstep::runOne(cases.at(std::atoi(arguments[1])));
    for (std::size_t index = 0; index < cases.size(); index++) {
        const char* space = std::strchr(cases[index], ' ');
        const std::string expected(cases[index], space), got = blockstep::runInOwnProcess(arguments[0], index);
        if (got == expected) continue;
        std::printf("Your solution fails on this board.\nboard:%s\nexpected: %s\ngot: %s\n", space, expected.c_str(), got.c_str());
        return 1;
    }
    std::printf("Right on all %zu boards. That is no proof.\n", cases.size());
}

// Each is an answer, then its board.
std::vector<const char*> blockstep::cases() {
    return {
        /* the cases */
    };
}

// The solution comes last, where its macros cannot touch the code above. Its own main is set aside.
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main blockstep_unused_main
#include "solution.cpp"

blockstep::Answer blockstep::call(Size blockstep_rows, Size blockstep_cols, Board& blockstep_board) {
#if BLOCKSTEP_FRIENDS4
    return ::solution(blockstep_rows, blockstep_cols, blockstep_board);
#else
    return ::solution(blockstep_board);
#endif
}
