#include "support/scripted.h"

#include "experiments/experiments.h"
#include "model/operationlog.h"
#include "opencl/devices.h"
#include "support/support.h"

namespace clmemlab {
namespace {

constexpr double secondsPerCall = 0.02;

class ScriptedClock final : public Clock
{
public:
    [[nodiscard]] std::chrono::nanoseconds now() const override
    {
        return m_now += std::chrono::nanoseconds(100);
    }
    void pass(double seconds) { m_now += std::chrono::nanoseconds(std::llround(seconds * 1e9)); }

private:
    mutable std::chrono::nanoseconds m_now{};
};

struct Restart
{};

// Plays the supervisor.
class Recording final : public Link
{
public:
    Recording(const Clock &clock, Run &run, std::function<void(Replay)> stepEnded)
        : Link(clock), m_run(&run), m_stepEnded(std::move(stepEnded))
    {}

    void checkpoint() override {}
    void progress(double) override {}

private:
    void send(const Event &event) override
    {
        clmemlab::apply(*m_run, event);
        if (std::holds_alternative<StepStarted>(event))
            m_log.settle();
        if (std::holds_alternative<StepEnded>(event)
            && m_run->trials.back().attempts.back().subject != wholeDevice())
            m_stepEnded(m_log.replay(Status::Crashed));
    }

    void send(const std::vector<Operation> &operations) override
    {
        for (const Operation &operation : operations)
            m_log.add(operation);
    }

    Run *m_run;
    std::function<void(Replay)> m_stepEnded;
    OperationLog m_log;
};

class Unheard final : public Link
{
public:
    using Link::Link;
    void checkpoint() override {}
    void progress(double) override {}

private:
    void send(const Event &) override {}
    void send(const std::vector<Operation> &) override {}
};

// One context serves all workers, which saves building the kernels again.
struct RealDevice
{
    Clock clock;
    Unheard link{clock};
    DeviceAccess access = opencl::accessDevice(0, link, realRoot());
    std::unique_ptr<Driver> driver = access.open();
};

RealDevice &realDevice()
{
    const auto pocl = onPocl();
    static RealDevice device;
    return device;
}

struct Stage
{
    const Script *script;
    ScriptedClock clock{};
    Bytes held{};
};

class ScriptedRegion final : public Region
{
public:
    ScriptedRegion(RegionSetup setup, RegionPtr real, Stage &stage)
        : Region(std::move(setup)), m_real(std::move(real)), m_stage(&stage), m_place(stage.held)
    {
        stage.held += size();
    }
    ~ScriptedRegion() override { m_stage->held -= size(); }

    static const ScriptedRegion &of(const Region &region)
    {
        return dynamic_cast<const ScriptedRegion &>(region);
    }
    [[nodiscard]] Region &real() const { return *m_real; }
    [[nodiscard]] Bytes place() const { return m_place; }
    [[nodiscard]] std::uint8_t *hostAddress() const override { return m_real->hostAddress(); }

private:
    void moved(Range range) const { m_stage->clock.pass(secondsPerCall + range.size.real() / 1e9); }

    void doRead(Range range, std::uint8_t *into, Form form) const override
    {
        m_real->read(range.offset, {into, range.size.count}, form);
        moved(range);
    }
    void doWrite(Range range, const std::uint8_t *from, Form form) override
    {
        m_real->write(range.offset, {from, range.size.count}, form);
        moved(range);
    }
    void doFill(Range range, Repeating pattern) override { m_real->fill(range, pattern); }
    void doCopy(Range range, const Region &from, Bytes fromOffset) override
    {
        m_real->copy(range, of(from).real(), fromOffset);
    }
    void doMigrate(Migration migration) override { m_real->migrate(migration); }
    void doReadRect(const Rect &rect, std::uint8_t *into) const override
    {
        m_real->read(rect, into);
    }
    void doWriteRect(const Rect &rect, const std::uint8_t *from) override
    {
        m_real->write(rect, from);
    }
    void doCopyRect(const Rect &rect, const Region &from) override
    {
        m_real->copy(rect, of(from).real());
    }
    std::uint8_t *doMap(Range range, Access access) override
    {
        if (m_stage->script->mapsCopy)
            moved(range);
        return m_real->map(range, access);
    }
    void doUnmap(std::uint8_t *mapped, Range range) override { m_real->unmap(mapped, range); }

    RegionPtr m_real;
    Stage *m_stage;
    Bytes m_place;
};

class ScriptedDriver final : public Driver
{
public:
    ScriptedDriver(Link &link, Stage &stage) : Driver(link), m_stage(&stage) {}

    Program describe(const Kernel &kernel) override { return m_real->describe(kernel); }

private:
    std::unique_ptr<Region> create(RegionSetup setup) override
    {
        RegionPtr real =
            m_real->allocate({.kind = setup.kind, .size = setup.size, .content = setup.content});
        return std::make_unique<ScriptedRegion>(std::move(setup), std::move(real), *m_stage);
    }

    std::unique_ptr<Region> createPart(RegionSetup setup, Region &parent, Bytes offset) override
    {
        RegionPtr real = m_real->subRegion(ScriptedRegion::of(parent).real(), {offset, setup.size});
        return std::make_unique<ScriptedRegion>(std::move(setup), std::move(real), *m_stage);
    }

    void launch(const Launch &launch) override { launchProfiled(launch); }

    std::optional<double> launchProfiled(const Launch &launch) override
    {
        Launch real = launch;
        Bytes place;
        for (Argument &argument : real.arguments) {
            if (const Region **region = std::get_if<const Region *>(&argument)) {
                place = std::max(place, ScriptedRegion::of(**region).place());
                *region = &ScriptedRegion::of(**region).real();
            }
        }
        for (const Region *&region : real.reached)
            region = &ScriptedRegion::of(*region).real();
        m_real->run(real);
        const auto &slowdown = m_stage->script->slowdown;
        const double seconds = secondsPerCall * (slowdown ? slowdown(m_stage->held, place) : 1);
        m_stage->clock.pass(seconds);
        return seconds * m_stage->script->timerFactor;
    }

    Driver *m_real = realDevice().driver.get();
    Stage *m_stage;
};

} // namespace

Performance perform(const Plan &plan, const Script &script)
{
    Run run = newRun(plan, {}, *localMachine());
    Device device = realDevice().access.device;
    device.cacheSize = 1_MiB;
    run.trials = {{.device = device}};
    Performance performance;
    Stage stage{&script};
    const auto stepEnded = [&](Replay replay) {
        performance.replays.push_back(std::move(replay));
        if (script.restartsAfter
            && script.restartsAfter(static_cast<int>(performance.replays.size()) - 1))
            throw Restart{};
    };
    for (bool done = false; !done; ++performance.workers) {
        Recording link(stage.clock, run, stepEnded);
        Lab lab({device, [&] { return std::make_unique<ScriptedDriver>(link, stage); }}, link, run);
        try {
            if (!lab.open().ok())
                throw std::runtime_error("the device did not open");
            (script.work ? script.work : runPlan)(lab);
            done = true;
        } catch (const Restart &) {
            continue;
        }
    }
    performance.trial = run.trials.back();
    return performance;
}

} // namespace clmemlab
