#pragma once

#include <cstdint>
#include <string>

// What a worker process needs from the operating system.
namespace clmemlab {

// Between fork and exec: its own process group, so that Ctrl-C reaches only the program, no core
// file, and death with its parent even while it is stopped.
void prepareChild();

// The two ends of the protocol, moved out of any driver's reach. What a driver prints goes to
// stderr.
struct Streams
{
    int input = -1;
    int output = -1;
};

// Also offers this process to the OOM killer ahead of every other.
Streams becomeWorker();

void killProcessGroup(std::int64_t leader);
// By a signal or a debugger.
bool isStopped(std::int64_t process);

// "SIGABRT" for 6.
std::string signalName(int number);
bool isOutsideKill(int signal);

// A descriptor that becomes readable on Ctrl-C, SIGTERM or SIGHUP, which no longer end the process.
int watchInterrupts();

// A file that passes `ulimit -f` then gives an error, as on a full disk, and no longer a signal.
void surviveLargeFiles();

enum class StandardStream : std::uint8_t { Input, Output, Error };

bool isTerminal(StandardStream stream);
// What takes a terminal back to the start of an empty line.
const char *eraseLine();
// Whether the last write failed because its reader had closed the pipe, as `head` does.
bool readerHasGone();
// Whether an environment variable is 1.
bool isSwitchedOn(const char *variable);

} // namespace clmemlab
