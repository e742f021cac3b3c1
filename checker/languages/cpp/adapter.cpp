// Calls the solution with arguments of whatever types it declares. It includes no header, so the
// solution has exactly the names that it would have on the judge.
namespace blockstep {
long long number();
const char* word();
long long call();

template <class Type>
struct Plain {
    using Is = Type;
};
template <class Type>
struct Plain<const Type> {
    using Is = Type;
};

// Overloads choose among these, as MinGW.org's compiler has no `if constexpr`.
template <bool>
struct Whether {};
template <class Value>
void fill(Value& value);

template <class Text>
void fillItems(Text& text, Whether<true>) {
    text = word();
}
template <class List>
void fillItems(List& list, Whether<false>) {
    list.resize(number());
    for (auto& item : list) fill(item);
}
template <class Container>
void fillAs(Container& container, Whether<true>) {
    fillItems(container, Whether<sizeof(typename Container::value_type) == 1>());
}
template <class Number>
void fillAs(Number& value, Whether<false>) {
    value = number();
}
template <class Value>
void fill(Value& value) {
    fillAs(value, Whether<__is_class(Value)>());
}

// A call may convert its arguments in any order, so each finds its own place in the request.
void seek(int argument);
struct Argument {
    int position;
    template <class Type>
    operator Type&() const {
        auto& value = *new typename Plain<Type>::Is();
        seek(position);
        fill(value);
        return value;
    }
};
}  // namespace blockstep

#ifdef __clang__
// What GCC's -Wuninitialized includes.
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#endif

#ifdef BLOCKSTEP_APART
// Its headers come first, and then a namespace hides the library's `index` or `time` from it.
#include "blockstep_headers.h"
namespace submitted {
#endif
// Inline and never called, it is left out, and so is what only it links.
#define main(...) inline blockstep_unused_main(__VA_ARGS__)
#include "blockstep_solution.cpp"
#ifdef BLOCKSTEP_APART
}
using submitted::solution;
#endif

decltype(blockstep::call()) blockstep::call() {
    return solution(BLOCKSTEP_ARGUMENTS);
}
