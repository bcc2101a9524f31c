// __INSTRUCTIONS__
// Your solution follows the tester, so that none of your macros can change it.

// Each standard library has its own switch for stopping at an index out of range.
#define _GLIBCXX_ASSERTIONS 1
#if __has_include(<__assertion_handler>)  // libc++ 18 and later
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#elif __has_include(<__assert>)  // libc++ 15 to 17
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : __builtin_trap())
#endif

// The compiler calls __sanitizer_cov_trace_pc in each block of code. It cannot see into the C library,
// so each byte that `new` allocates, or that one of the functions below is given, is a step too.
#include <cstring>
#include <string.h>
namespace tester {
unsigned long long blocks, bytes, blocksOfMove, bytesOfMove;
constexpr std::size_t charge(std::size_t size) {
    if (!__builtin_is_constant_evaluated()) bytes += size;
    return size;
}
}  // namespace tester

#if defined(__clang__)
extern "C" __attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc() { tester::blocks++; }
#elif __GNUC__ >= 12
extern "C" __attribute__((no_sanitize_coverage)) void __sanitizer_cov_trace_pc() { tester::blocks++; }
#elif defined(__GNUC__)  // An older GCC would make the callback call itself.
asm(".text\n__sanitizer_cov_trace_pc: ret");
#endif

#define TESTER_COUNT(f, size) \
    template <class A, class B, class... N> auto tester_##f(A a, B b, N... n) { \
        return tester::charge(size), f(a, b, n...); \
    } \
    namespace std { using ::tester_##f; }
TESTER_COUNT(memcmp, n...) TESTER_COUNT(memcpy, n...) TESTER_COUNT(memmove, n...)
TESTER_COUNT(memchr, n...) TESTER_COUNT(memset, n...) TESTER_COUNT(strncmp, n...)
TESTER_COUNT(strcmp, strlen(a)) TESTER_COUNT(strchr, strlen(a)) TESTER_COUNT(strspn, strlen(a))
TESTER_COUNT(strstr, strlen(a)) TESTER_COUNT(strrchr, strlen(a)) TESTER_COUNT(strcspn, strlen(a))
inline std::size_t tester_strlen(const char* text) { return tester::charge(strlen(text)); }
namespace std { using ::tester_strlen; }
#define memcmp tester_memcmp
#define memcpy tester_memcpy
#define memmove tester_memmove
#define memchr tester_memchr
#define memset tester_memset
#define strncmp tester_strncmp
#define strcmp tester_strcmp
#define strchr tester_strchr
#define strspn tester_strspn
#define strstr tester_strstr
#define strrchr tester_strrchr
#define strcspn tester_strcspn
#define strlen tester_strlen
#define __builtin_memcmp(a, b, ...) __builtin_memcmp(a, b, tester::charge(__VA_ARGS__))
#define __builtin_memcpy(a, b, ...) __builtin_memcpy(a, b, tester::charge(__VA_ARGS__))
#define __builtin_memmove(a, b, ...) __builtin_memmove(a, b, tester::charge(__VA_ARGS__))
#define __builtin_memset(a, b, ...) __builtin_memset(a, b, tester::charge(__VA_ARGS__))
#define __builtin_memchr(a, b, ...) __builtin_memchr(a, b, tester::charge(__VA_ARGS__))
#define __builtin_char_memchr(a, b, ...) __builtin_char_memchr(a, b, tester::charge(__VA_ARGS__))
#define __builtin_wmemchr(a, b, ...) __builtin_wmemchr(a, b, tester::charge(__VA_ARGS__))

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
// @include headers
#endif
#include <cassert>
#ifdef _LIBCPP_VERSION  // libc++ keeps its strings and its sort compiled already, where no block is counted.
template class std::basic_string<char>;
namespace std {
template <class T> void sort(T* from, T* to) { sort(from, to, [](auto& a, auto& b) { return a < b; }); }
template <class T> void sort(__wrap_iter<T*> from, __wrap_iter<T*> to) { sort(from.base(), to.base()); }
}
#endif

namespace tester {
std::string should, played, shortest, cost;
std::map<std::string, std::string> usual, entries;
std::map<std::string, long> latest;
long games, calls, length, failures, ply, fewest = LONG_MAX;
bool isOver, hasFailed, hasPassed;

// New memory is often all zeros, which hides a member that is never set. So each game fills it
// with another of these: 0, then 1 in integers of each width, then -1, and then garbage.
const std::uint64_t FILLS[] = {
    0, 0x100000001, 1, 0x1000100010001, 0x101010101010101, ~0ull, 0xBEBEBEBEBEBEBEBE,
};

void fill(char* memory, std::size_t size) {
    auto blocksBefore = blocks, bytesBefore = bytes;
    std::size_t done = std::min(size, sizeof FILLS[0]);
    std::memcpy(memory, &FILLS[games % std::size(FILLS)], done);
    for (; done < size; done *= 2) std::memcpy(memory + done, memory, std::min(done, size - done));
    // The filling is no work of the solution's, but the allocation is.
    blocks = blocksBefore, bytes = bytesBefore + size;
}

[[noreturn]] void finish() {
    std::cout.flush();
    if (failures == 0) std::printf("\npassed all %ld games.\n", games);
    else std::printf("\nfailed %ld of %ld games played. A shortest one:\n%s\n",
                     failures, games, shortest.c_str());
    std::string line = "__HEAD__";
    for (const auto& entry : entries) line += entry.second;
    line += cost + "&calls=" + std::to_string(calls);
    long long checksum = 0;
    for (char each : line) checksum = (checksum * 257 + each) % 1'000'000'007;
    std::printf("\n__HANDBACK__\n%s&sum=%lld&end348\n", line.c_str(), checksum);
    std::fflush(stdout);
    std::_Exit(failures ? 1 : 0);
}

std::string escape(const std::string& text) {
    std::string escaped;
    for (unsigned char c : text) {
        char part[4];
        std::snprintf(part, sizeof part, std::isalnum(c) || c == '_' ? "%c" : "%%%02X", c);
        escaped += part;
    }
    return escaped;
}

void noteFailure(const std::string& reply) {
    hasFailed = true;
    failures++;
    if (ply >= fewest) return;
    fewest = ply;
    std::string did = reply[0] == '!' ? "stopped with" + reply.substr(1) : "returned " + reply;
    shortest = played + "The last call " + did + ", but should " + should + ".";
}

void noteReply(std::string reply, bool isRight) {
    calls++;
    if (isRight) reply = "_";
    else if (!hasFailed) noteFailure(reply);
    if (reply == usual.try_emplace(should, "_").first->second) return;
    std::string entry = entries.count(reply) ? "," : "&." + escape(reply) + "=";
    entry += std::to_string(calls - latest[reply]);
    entries[reply] += entry;
    latest[reply] = calls;
    usual[should] = reply;
    length += entry.size();
    if (length > __LONGEST__) finish();
}

void noteException(const std::string& message) {
    isOver = should != "refuse";
    noteReply("! an exception" + message.substr(0, 200), !isOver);
}

// Nothing can be trusted after a crash, so the games that are left are not played.
void onCrash(int signal) {
    std::string cause = "an abort, as for an index out of range or a failed assert";
    if (signal == SIGFPE) cause = "an arithmetic error, such as a division by zero";
    if (signal == SIGSEGV) cause = "a bad memory access, or endless recursion";
    if (!hasPassed) noteReply("! a crash: " + cause, false);
    finish();
}

void catchCrashes() {
#ifdef SA_ONSTACK
    // Endless recursion uses up the stack, so the handler needs one of its own.
    static char spare[1 << 18];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK;
    // macOS reports some bad memory accesses as SIGBUS.
    action.sa_handler = [](int signal) { onCrash(signal == SIGBUS ? SIGSEGV : signal); };
    for (int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP})
        sigaction(crash, &action, nullptr);
#else
    for (int crash : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(crash, onCrash);
#endif
}

std::string name;
int row, col, player;

void read(const std::string& call) {
    std::istringstream words(call);
    std::getline(words >> name >> row >> col >> player >> std::ws, should);
}

bool isRight(const std::string& reply) {
    return should == "finish" || (should + " ").find(" " + reply + " ") != should.npos;
}

template <class Make>
void play(Make make) {
    if (name == "new") games++, played = "", ply = 0, isOver = hasFailed = false;
    if (isOver) return;
    std::string cell = std::to_string(row) + ", " + std::to_string(col) + ", " + std::to_string(player);
    played += name == "new" ? "  TicTacToe(" + std::to_string(row) + ")\n"
        : "  " + name + "(" + (name == "move" ? cell : "") + ")\n";
    ply++;
    try {
        std::string reply = make(name, row, col, player);
        noteReply(reply, isRight(reply));
    } catch (const std::exception& error) {
        noteException(std::string(": ") + error.what());
    } catch (...) {
        noteException("");
    }
}

std::vector<std::string> itemsOf(std::initializer_list<const char*> lines) {
    std::vector<std::string> items;
    for (const char* line : lines) {
        std::istringstream list(line);
        for (std::string item; std::getline(list, item, ',');) items.push_back(item);
    }
    return items;
}

// __LEGEND__
const std::vector<std::string> CALLS = itemsOf({
// @include calls
}), ORDER = itemsOf({
// @include order
}), COUNTED = itemsOf({
// @include blocks
});

template <class Make>
void count(Make make) try {
#ifdef __OPTIMIZE__  // An optimiser turns some loops into calls that nothing counts.
    return;
#endif
    if (blocks == 0 || COUNTED.empty()) return;
    cost = "&cost=";
    for (const std::string& index : COUNTED) {
        read(CALLS[std::stoi(index)]);
        if (name == "sample") cost += ",";
        else if (!isRight(make(name == "count" ? "move" : name, row, col, player))) return;
        if (name == "count") cost += std::to_string(blocksOfMove) + "." + std::to_string(bytesOfMove) + ".";
    }
} catch (...) {}

template <class Make>
[[noreturn]] void run(Make make) {
    catchCrashes();
    for (const std::string& index : ORDER) read(CALLS[std::stoi(index)]), play(make);
    if ((hasPassed = failures == 0)) count(make);
    finish();
}
}  // namespace tester

// A solution that brings its own allocator keeps it.
#if !__ALLOCATES__
void* operator new(std::size_t size) {
    char* memory = static_cast<char*>(std::malloc(size ? size : 1));
    if (!memory) throw std::bad_alloc();
    tester::fill(memory, size);
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
#endif

using namespace std;
#define main solution_main
// A function that ends without its return may seem to work, and then fail on another compiler.
#pragma GCC diagnostic error "-Wreturn-type"

#line 1 "your-solution"
// @include solution

// __DIVIDER__
#line 1 "tester"
#undef main
#undef int

int main() {
    decltype(::new __CLASS__(2)) game = nullptr;
    tester::run([&](const std::string& name, int row, int col, int player) -> std::string {
        if (name == "move") {
            tester::blocks = tester::bytes = 0;
            auto reply = game->__METHOD__(row, col, player);
            tester::blocksOfMove = tester::blocks, tester::bytesOfMove = tester::bytes;
            return std::to_string(reply);
        }
        if (name == "undo") { __UNDO__ }
        if (name == "new") {
            // The destructor is not run, because a crash in it would be blamed on another call.
            ::operator delete(std::exchange(game, nullptr));
            game = ::new __CLASS__(row);
        }
        return "";
    });
}
