#include "host/process.h"

#include "host/files.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>

#include <cstdlib>
#include <fcntl.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace clmemlab {

void prepareChild()
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A limit of 0 is ignored when cores are piped to a collector; 1 stops those too.
    const rlimit noCore{1, 1};
    setrlimit(RLIMIT_CORE, &noCore);
}

Streams becomeWorker()
{
    const Streams streams{fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0),
                          fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)};
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
    std::ofstream("/proc/self/oom_score_adj") << 1000;
    return streams;
}

void killProcessGroup(std::int64_t leader)
{
    if (leader > 1)
        kill(static_cast<pid_t>(-leader), SIGKILL);
}

bool isStopped(std::int64_t process)
{
    const std::string status = readText("/proc/" + std::to_string(process) + "/status");
    return status.find("\nState:\tT") != std::string::npos
           || status.find("\nState:\tt") != std::string::npos;
}

std::string signalName(int number)
{
    const char *name = sigabbrev_np(number);
    return name ? std::string("SIG") + name : "signal " + std::to_string(number);
}

bool isOutsideKill(int signal)
{
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

int watchInterrupts()
{
    static const int interrupts = eventfd(0, EFD_CLOEXEC);
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); // a closed pager must not cost the results
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (number == SIGHUP && action.sa_handler == SIG_IGN)
            continue; // started under nohup
        action.sa_flags = SA_RESTART;
        action.sa_handler = [](int) { eventfd_write(interrupts, 1); };
        sigaction(number, &action, nullptr);
    }
    return interrupts;
}

void surviveLargeFiles()
{
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

bool isTerminal(StandardStream stream)
{
    switch (stream) {
    case StandardStream::Input: return isatty(STDIN_FILENO) != 0;
    case StandardStream::Output: return isatty(STDOUT_FILENO) != 0;
    case StandardStream::Error: return isatty(STDERR_FILENO) != 0;
    }
    return false;
}

const char *eraseLine()
{
    return "\r\x1b[K";
}

bool readerHasGone()
{
    return errno == EPIPE;
}

bool isSwitchedOn(const char *variable)
{
    const char *value = secure_getenv(variable);
    return value != nullptr && value == std::string_view("1");
}

} // namespace clmemlab
