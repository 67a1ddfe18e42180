#pragma once

#include "model/catalogue.h"
#include "model/plan.h"
#include "model/sample.h"

#include <variant>

namespace clmemlab {

struct HostMemory
{
    Bytes total{};
    Bytes available{};
    Bytes swapFree{};
    Bytes swapUsed{};

    bool operator==(const HostMemory &) const = default;
};

struct Host
{
    std::string system{};
    std::string kernel{};
    std::string architecture{};
    HostMemory memory{}; // when the run began

    bool operator==(const Host &) const = default;
};

// All that a run observed on one device, in one variant.
struct Trial
{
    Device device{};
    Variant variant{};                   // empty for the baseline
    std::vector<std::string> switches{}; // NAME=VALUE: driver switches in the worker's environment
    std::vector<Attempt> attempts{};
    std::vector<Sample> samples{};
    std::size_t jobsDone = 0; // a job is one experiment on one kind of memory
    std::string driverText{}; // the last lines that the driver printed

    bool operator==(const Trial &) const = default;
};

struct Run
{
    std::string id{};
    std::string label{};
    std::string note{};
    // The names of its maker and their machine, where the text of this run has them. Reports leave
    // them out, whoever exports it.
    std::vector<std::string> privateWords{};
    std::string origin{};  // "clinfo" where only what is reported was imported
    std::string started{}; // ISO 8601, UTC
    std::string program{}; // clmemlab's version
    Host host{};
    Plan plan{};
    std::vector<Trial> trials{};
    bool complete = false;

    bool operator==(const Run &) const = default;
};

// Journals hold events by these names, so a name is never changed or used again.
// clang-format off
struct TrialStarted { static constexpr auto tag = "trial-started"; Trial trial; };
// What the device reports to this worker, whose environment may have changed it.
struct DeviceOpened { static constexpr auto tag = "device-opened"; Device device; };
struct StepStarted { static constexpr auto tag = "step-started"; Attempt attempt; };
struct CallStarted { static constexpr auto tag = "call-started"; Call call; };
struct StepEnded { static constexpr auto tag = "step-ended"; Outcome outcome; double seconds = 0; std::optional<Replay> replay{}; };
// After the last step, a small allocation no longer works.
struct ContextPoisoned { static constexpr auto tag = "context-poisoned"; };
// Replaces an earlier sample with the same coordinates, so a search can report as it goes.
struct SampleTaken { static constexpr auto tag = "sample-taken"; Sample sample; };
struct JobDone { static constexpr auto tag = "job-done"; };
struct DriverPrinted { static constexpr auto tag = "driver-printed"; std::string text; };
struct RunCompleted { static constexpr auto tag = "run-completed"; };
// clang-format on

using Event = std::variant<TrialStarted, DeviceOpened, StepStarted, CallStarted, StepEnded,
                           ContextPoisoned, SampleTaken, JobDone, DriverPrinted, RunCompleted>;

// The only way in which a run changes. Events belong to its last trial.
void apply(Run &run, const Event &event);

// The step that is under way, if any.
const Attempt *openAttempt(const Trial &trial);

std::vector<Attempt> attemptsOf(const Trial &trial, const Subject &subject);
// Of every kind of memory, and of every series unless one is named.
std::vector<Sample> samplesOf(const Trial &trial, const Metric &metric,
                              std::optional<std::string_view> series = {});
const Sample *findSample(const Trial &trial, const Metric &metric, std::optional<MemoryKind> kind);
// The result of a subject's search for a limit, if it has one.
const Sample *limitOf(const Trial &trial, const Subject &subject);

// The smallest attempt in which a use failed on a kind of memory.
const Attempt *failureOf(const Trial &trial, Use use, MemoryKind kind);
// The attempt that ended a sample's measurement, if one did.
const Attempt *causeOf(const Trial &trial, const Sample &sample);

// The other way round.
const Sample *sampleEndedBy(const Trial &trial, const Attempt &attempt);

} // namespace clmemlab
