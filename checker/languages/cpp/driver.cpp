// Runs a C++ solution once for each line of its input, each time in a process of its own.
// It is compiled apart from the solution, so that its headers clash with none of the solution's
// names.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace blockstep {
long long call();

static std::istringstream request;

// A semicolon ends each argument.
void seek(int argument) {
    request.seekg(0);
    for (int passed = 0; passed < argument; passed++) request.ignore(request.str().size(), ';');
}

long long number() {
    long long value = 0;
    request >> value;
    return value;
}

const char* word() {
    static std::string value;
    request >> value;
    return value.c_str();
}

struct Outcome {
    bool hasReturned;
    bool hasRead;
    long long answer;
};

static void reply(const char* kind, const std::string& text, const std::string& more = "") {
    std::printf("\036blockstep\036{\"kind\":\"%s\",\"text\":\"%s\"%s}\n", kind, text.c_str(),
                more.c_str());
    std::fflush(stdout);
}

static void reply(const Outcome& outcome, const std::string& more = "") {
    const std::string answer = std::to_string(outcome.answer);
    if (outcome.hasRead)
        reply("input", "stdin", more);
    else
        reply("value", answer, ",\"number\":" + answer + more);
}

// A new process's stack is all zeros, which would hide a variable that has no value.
static void soilStack() {
    volatile char stack[1 << 16];
    for (volatile char& byte : stack) byte = '\xfe';
}

static Outcome attempt(const char* nothing) {
    if (!std::freopen(nothing, "r", stdin)) std::abort();
    soilStack();
    const long long answer = call();
    std::cout.flush();
    std::fflush(stdout);
    return {true, std::feof(stdin) || std::cin.eof(), answer};
}

#ifdef _WIN32
// With no fork, a process serves one board.
static void serve() {
    reply(attempt("NUL"), ",\"isLast\":true");
    std::_Exit(0);
}
#else
static void serve() {
    static void* const memory =
        mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Outcome& outcome = *static_cast<Outcome*>(memory);
    outcome.hasReturned = false;
    const pid_t child = fork();
    if (child < 0) std::abort();
    if (child == 0) {
        outcome = attempt("/dev/null");
        std::_Exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (outcome.hasReturned)
        reply(outcome);
    else if (WIFEXITED(status))
        reply("exit", "exit(" + std::to_string(WEXITSTATUS(status)) + ")");
    else
        reply("crashed", "signal " + std::to_string(WTERMSIG(status)));
}
#endif

// Through stdio alone, which a solution's `sync_with_stdio(false)` leaves as it is.
static bool readRequest() {
    std::string line;
    for (int symbol = std::getchar(); symbol != '\n'; symbol = std::getchar()) {
        if (symbol == EOF) return false;
        line += static_cast<char>(symbol);
    }
    request = std::istringstream(line);
    return true;
}
}  // namespace blockstep

int main() {
    // One stream keeps a crash's report in order with the reply, and by lines, a crash loses none.
    dup2(1, 2);
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
    while (blockstep::readRequest()) {
        if (blockstep::request.str().empty())
            blockstep::reply("value", "");
        else
            blockstep::serve();
    }
}
