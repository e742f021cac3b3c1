// Holds a mutant to its limits. It is compiled apart, as the driver is.
#include <chrono>
#include <cstdlib>
#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace blockstep {
long long number();
void seek(int argument);

using Clock = std::chrono::steady_clock;
static long long turnsLeft = 1 << 20;
static Clock::time_point deadline = Clock::time_point::max();

// That argument of the request holds the mutant's number, its turns and its milliseconds.
int chosenMutant(int argument) {
#ifndef _WIN32
    const rlimit memory = {1 << 30, 1 << 30}, noDump = {0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &noDump);
#endif
    seek(argument);
    const int mutant = number();
    turnsLeft = number();
    deadline = Clock::now() + std::chrono::milliseconds(number());
    return mutant;
}

void turn() {
    if (--turnsLeft < 0 || Clock::now() > deadline) std::_Exit(1);
}
}  // namespace blockstep
