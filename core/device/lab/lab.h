#pragma once

#include "host/pages.h"
#include "lab/clearing.h"
#include "lab/prover.h"
#include "model/budget.h"

#include <random>

namespace clmemlab {

// What a step needs to be new. It can have that only while nothing is held.
enum class Fresh : std::uint8_t { Nothing, Context, Process };

// All that an experiment may do: take steps, allocate within its allowance, and record samples.
class Lab : NonCopyable
{
public:
    static constexpr Bytes hostSlack = 512_KiB;
    // The run's last trial holds what earlier workers did on this device.
    Lab(DeviceAccess access, Link &link, Run run);

    // Makes the context and shows that it works. Nothing else may be used unless this is ok.
    Outcome open();

    // Turns to the next experiment or kind of memory, and fixes its allowance.
    // Figures that are compared are timed again in later turns, after the other kinds have had
    // theirs.
    void begin(std::string_view experiment, MemoryKind kind, int turn = 0);
    void end() { report(JobDone{}); }
    // For an experiment that knows how far it has come.
    void setProgress(double share) { m_progress = share; }

    [[nodiscard]] const Device &device() const { return m_access.device; }
    [[nodiscard]] const Plan &plan() const { return m_run.plan; }
    [[nodiscard]] const Trial &trial() const { return m_run.trials.back(); }
    [[nodiscard]] const Subject &subject() const { return m_subject; }
    [[nodiscard]] Allowance allowance() const { return m_allowance; }
    [[nodiscard]] std::optional<Bytes> deviceFree() const { return m_access.card.freeMemory(); }
    [[nodiscard]] bool isDeviceIdle() const { return m_conditions.deviceIdle; }
    [[nodiscard]] bool isLaterTurn() const { return m_turn > 0; }
    // If not, a step that asks for a fresh context gets a fresh process.
    [[nodiscard]] bool canRenewContext() const;
    // If so, each step that holds nothing gets a fresh context or process.
    [[nodiscard]] bool leaksMemory() const;
    // The index, in the trial, of the attempt that took a step.
    [[nodiscard]] std::optional<std::size_t> attemptAt(const Step &step) const;

    // Runs `body` and returns how it ended, or only the latter if an earlier worker took this step.
    // Throws ContextLost when only a fresh worker can go on.
    Outcome step(const Step &step, const std::function<void()> &body, Fresh fresh = Fresh::Nothing);
    // A new one at each call, so stale memory never passes a check. The first in a step is the one
    // that its attempt records.
    Seed nextSeed();
    void record(const Metric &metric, Sample sample);
    // The step that measure() takes for a sample.
    [[nodiscard]] Step stepOf(const Metric &metric, const Sample &sample) const;
    // A step that fills in a sample and records it, or else records how it failed. In a later turn
    // it adds to the sample, if there is one.
    bool measure(const Metric &metric, Sample sample, const std::function<void(Sample &)> &body);

    [[nodiscard]] bool hasRoomFor(Bytes size) const { return m_held + size <= m_allowance.size; }
    RegionPtr allocate(MemoryKind kind, Bytes size) { return allocate({kind, size}); }
    RegionPtr allocate(Allocation allocation);
    // Plain host memory, which counts as held too. It has `hostSlack` more, which does not.
    HostPages allocateOnHost(Bytes size, Bytes alignment = hugePage);
    // Until the driver has dealt with what was released.
    void waitForQuiet();
    Prover &prover() { return *m_prover; }
    Driver &driver() { return *m_driver; }
    Link &link() { return *m_link; }
    [[nodiscard]] const Clock &clock() const { return m_link->clock(); }

private:
    void report(const Event &event);
    void timeSample(const Metric &metric, Sample sample, const std::function<void(Sample &)> &body);
    [[nodiscard]] const Sample *recorded(const Sample &sample) const;
    void startStep(const Subject &subject, const Step &step);
    Outcome openContext(const char *stepName);
    void freshen(Fresh fresh);
    void proveContext();
    void requireRoom(Bytes size, Bytes fromHost) const;

    DeviceAccess m_access;
    Link *m_link;
    Run m_run;
    Subject m_subject = wholeDevice();
    int m_turn = 0;
    double m_progress = 0;
    Conditions m_conditions;
    Allowance m_allowance;
    Bytes m_held;
    Fresh m_fresh = Fresh::Process; // the most that is still unused
    Clearing m_clearing;
    Seed m_seed = std::random_device()();
    std::unique_ptr<Driver> m_driver;
    std::unique_ptr<Prover> m_prover;
    RegionPtr m_canary;
};

} // namespace clmemlab
