#include "lab/lab.h"

#include "host/memory.h"
#include "lab/stopwatch.h"

#include <utility>

namespace clmemlab {

Lab::Lab(DeviceAccess access, Link &link, Run run)
    : m_access(std::move(access)), m_link(&link), m_run(std::move(run)),
      m_conditions{.host = m_run.host.memory, .deviceIdle = m_access.isIdle()}
{}

Outcome Lab::open()
{
    report(DeviceOpened{device()});
    startStep({.name = "open", .at = trial().attempts.size()});
    const Stopwatch watch;
    Outcome outcome = outcomeOf([this] { renewContext(); });
    report(StepEnded{outcome, watch.seconds()});
    // Only now has the driver taken its own share of the address space.
    m_conditions.host.available = std::min(m_conditions.host.available, addressSpaceLeft());
    return outcome;
}

void Lab::renewContext()
{
    m_canary.reset();
    m_prover.reset();
    m_driver.reset();
    try {
        m_driver = m_access.open();
        m_prover = std::make_unique<Prover>(*m_driver, *m_link, usualLayout(device()));
        proveContext();
    } catch (const Failure &) {
        // A step must not take this for the answer to its own question.
        if (m_subject != wholeDevice())
            throw ContextLost{};
        throw;
    }
}

// The canary gives up its own place first, so this needs no free memory.
void Lab::proveContext()
{
    m_canary.reset();
    m_canary = m_driver->allocate(MemoryKind::Buffer, 4_KiB, hugePage);
    const Seed seed = nextSeed();
    m_prover->fill(*m_canary, seed);
    m_prover->check(*m_canary, seed);
}

void Lab::begin(const std::string &experiment, MemoryKind kind)
{
    m_subject = {experiment, kind};
    // What is held already counts as free, because the allowance includes it.
    const auto free = deviceFree();
    m_conditions.deviceFree =
        free && m_held > 0_B ? std::min(m_conditions.deviceFree, {*free + m_held}) : free;
    m_allowance = allowanceFor(device(), kind, plan(), m_conditions);
}

void Lab::startStep(const Step &step)
{
    m_link->checkpoint();
    report(StepStarted{{.subject = m_subject,
                        .step = step,
                        .seed = m_seed,
                        .held = m_held,
                        .hostFree = std::min(hostMemory().available, addressSpaceLeft()),
                        .deviceFree = deviceFree()}});
}

const Attempt *Lab::attemptAt(const Step &step) const
{
    const auto found = std::ranges::find_if(trial().attempts, [&](const Attempt &attempt) {
        return attempt.step == step && attempt.subject == m_subject
               && attempt.outcome.status != Status::Cancelled;
    });
    return found == trial().attempts.end() ? nullptr : &*found;
}

Outcome Lab::step(const Step &step, const std::function<void()> &body)
{
    if (const Attempt *earlier = attemptAt(step))
        return earlier->outcome;

    startStep(step);
    const Stopwatch watch;
    Outcome outcome = outcomeOf(body);
    report(StepEnded{outcome, watch.seconds()});
    if (isFailure(outcome.status) && !outcomeOf([this] { proveContext(); }).ok()) {
        report(ContextPoisoned{});
        throw ContextLost{};
    }
    return outcome;
}

Seed Lab::nextSeed()
{
    // A full-period generator: no seed comes twice, so stale memory never passes a check.
    return std::exchange(m_seed, m_seed * 1664525U + 1013904223U);
}

void Lab::record(Sample sample)
{
    sample.subject = m_subject;
    report(SampleTaken{std::move(sample)});
}

bool Lab::measure(Sample sample, const std::function<void(Sample &)> &body)
{
    const Step key{sample.metric + (sample.series.empty() ? "" : ' ' + sample.series),
                   sample.size.value_or(0_B), sample.at.value_or(0)};
    const Outcome outcome = step(key, [&] {
        Sample result = sample;
        body(result);
        record(result);
    });
    if (!outcome.ok()) {
        sample.status = outcome.status;
        sample.reason = outcome.reason;
        sample.cause = static_cast<std::size_t>(attemptAt(key) - trial().attempts.data());
        record(sample);
    }
    return outcome.ok();
}

void Lab::requireRoom(Bytes size, Bytes fromHost) const
{
    if (m_held + size > m_allowance.size)
        throw Failure{{.status = Status::Budget, .reason = m_allowance.reason}};
    if (fromHost > hostRoom(plan(), m_run.host.memory, hostMemory()))
        throw Failure{{.status = Status::Budget, .reason = Reason::HostPressure}};
}

HostPages Lab::allocateOnHost(Bytes size)
{
    requireRoom(size, size);
    if (size > allowanceFor(Device{}, MemoryKind::SvmSystem, plan(), m_conditions).size)
        throw Failure{{.status = Status::Budget, .reason = Reason::HostShare}};
    const HostPages pages = hostPages(size);
    m_held += size;
    return {pages.get(), [this, pages, size](std::uint8_t *) { m_held -= size; }};
}

RegionPtr Lab::allocate(MemoryKind kind, Bytes size, Bytes alignment)
{
    requireRoom(size, livesOnHost(device(), kind)
                          ? size
                          : size - deviceFree().value_or(device().globalSize - m_held));
    Region *const region = m_driver->allocate(kind, size, alignment).release();
    m_held += size;
    return {region, [this](Region *released) {
                m_held -= released->size();
                std::default_delete<Region>()(released);
            }};
}

void Lab::report(const Event &event)
{
    clmemlab::apply(m_run, event);
    m_link->send(event);
}

} // namespace clmemlab
