#include "lab/lab.h"

#include "host/memory.h"
#include "lab/clock.h"
#include "lab/steadiness.h"

#include <utility>

#include <thread>

namespace clmemlab {

namespace {

// One broken call must not condemn the memory, so the host then looks in another way.
Witness witnessFor(const Trial &trial, MemoryKind kind)
{
    if (!failureOf(trial, Use::Read, kind))
        return Witness::Read;
    return failureOf(trial, Use::Map, kind) ? Witness::None : Witness::Map;
}

bool hasFailedToOpen(const Trial &trial)
{
    return std::ranges::any_of(trial.attempts, [](const Attempt &attempt) {
        return attempt.step.name == steps::open && isFailure(attempt.outcome.status);
    });
}

// What was leaked would lower every later limit, and could fill the host.
Fresh cureForLeaks(const Trial &trial)
{
    Fresh cure = Fresh::Nothing;
    for (const Sample &sample : trial.samples) {
        if (sample.reason == Reason::UntilProcess)
            return Fresh::Process;
        if (sample.reason == Reason::UntilContext)
            cure = Fresh::Context;
    }
    return cure;
}

} // namespace

Lab::Lab(DeviceAccess access, Link &link, Run run)
    : m_access(std::move(access)), m_link(&link), m_run(std::move(run)),
      m_conditions{.host = m_run.host.memory, .deviceIdle = m_access.card.isIdle()},
      m_clearing(link.clock())
{}

Outcome Lab::open()
{
    report(DeviceOpened{device()});
    const bool hasTriedMaps = hasFailedToOpen(trial());
    Outcome outcome = openContext(steps::open);
    if (isFailure(outcome.status) && m_prover && !hasTriedMaps)
        outcome = openContext(steps::open);
    // Only now has the driver taken its own share of the address space.
    m_conditions.host.available = std::min(m_conditions.host.available, addressSpaceLeft());
    return outcome;
}

// A step of its own, so that its failure is not taken for the answer to another's question.
Outcome Lab::openContext(const char *stepName)
{
    startStep(wholeDevice(), {.name = stepName, .at = trial().attempts.size()});
    const Stopwatch watch(clock());
    Outcome outcome = outcomeOf([this] {
        m_canary.reset();
        m_prover.reset();
        if (m_driver)
            m_link->note({Action::Renew});
        m_driver.reset();
        m_driver = m_access.open();
        m_prover = std::make_unique<Prover>(*m_driver, *m_link, usualLayout(device()));
        if (hasFailedToOpen(trial()))
            m_prover->useMapsForVerdicts();
        proveContext();
    });
    report(StepEnded{outcome, watch.seconds()});
    return outcome;
}

bool Lab::leaksMemory() const
{
    return cureForLeaks(trial()) != Fresh::Nothing;
}

bool Lab::canRenewContext() const
{
    return std::ranges::none_of(trial().attempts, [](const Attempt &attempt) {
        return attempt.step.name == steps::renew && !attempt.outcome.ok();
    });
}

void Lab::freshen(Fresh fresh)
{
    if (fresh <= m_fresh || m_held > 0_B)
        return;
    if (fresh == Fresh::Process || !canRenewContext() || !openContext(steps::renew).ok())
        throw ContextLost{};
    m_fresh = Fresh::Context;
}

// The canary gives up its own place first, so this needs no free memory.
void Lab::proveContext()
{
    m_canary.reset();
    m_canary = m_driver->allocate({MemoryKind::Buffer, 4_KiB});
    const Seed seed = nextSeed();
    m_prover->fill(*m_canary, seed);
    m_prover->check(*m_canary, {0_B, m_canary->size()}, seed);
}

void Lab::begin(std::string_view experiment, MemoryKind kind, int turn)
{
    m_subject = {std::string(experiment), kind};
    m_turn = turn;
    m_progress = 0;
    // What is held already counts as free, because the allowance includes it.
    const auto free = deviceFree();
    m_conditions.deviceFree =
        free && m_held > 0_B ? std::min(m_conditions.deviceFree, {*free + m_held}) : free;
    m_allowance = allowanceFor(device(), kind, plan(), m_conditions);
}

void Lab::startStep(const Subject &subject, const Step &step)
{
    m_link->checkpoint();
    report(StepStarted{{.subject = subject,
                        .step = step,
                        .seed = m_seed,
                        .held = m_held,
                        .hostFree = std::min(hostMemory().available, addressSpaceLeft()),
                        .deviceFree = deviceFree(),
                        .progress = m_progress}});
}

std::optional<std::size_t> Lab::attemptAt(const Step &step) const
{
    const auto found = std::ranges::find_if(trial().attempts, [&](const Attempt &attempt) {
        return attempt.step == step && attempt.subject == m_subject
               && attempt.outcome.status != Status::Cancelled;
    });
    if (found == trial().attempts.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - trial().attempts.begin());
}

Outcome Lab::step(const Step &step, const std::function<void()> &body, Fresh fresh)
{
    if (const auto earlier = attemptAt(step))
        return trial().attempts[*earlier].outcome;

    freshen(std::max(fresh, cureForLeaks(trial())));
    m_prover->setWitness(witnessFor(trial(), m_subject.kind.value_or(MemoryKind::Buffer)));
    startStep(m_subject, step);
    const Stopwatch watch(clock());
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
    return m_seed++;
}

void Lab::record(const Metric &metric, Sample sample)
{
    sample.subject = m_subject;
    report(SampleTaken{sampleOf(metric, std::move(sample))});
}

const Sample *Lab::recorded(const Sample &sample) const
{
    const auto found = std::ranges::find_if(
        trial().samples, [&](const Sample &other) { return sameCoordinates(other, sample); });
    return found == trial().samples.end() ? nullptr : &*found;
}

void Lab::timeSample(const Metric &metric, Sample sample, const std::function<void(Sample &)> &body)
{
    const DisturbanceWatch watch(clock());
    body(sample);
    if (sample.value && isTimed(sample.unit)) {
        // Nothing here sees what other programs do on a GPU.
        const bool mayShareGpu = device().type != DeviceType::Cpu && !isDeviceIdle();
        const std::optional<bool> crowded = watch.wasCrowded();
        const bool needsHost =
            metric.timesHost || livesOnHost(device(), m_subject.kind.value_or(MemoryKind::Buffer));
        if (crowded == true)
            sample.steadiness = Steadiness::Disturbed;
        if (const Sample *earlier = isLaterTurn() ? recorded(sample) : nullptr)
            sample = withAnotherTurn(*earlier, sample,
                                     (crowded.has_value() || !needsHost) && !mayShareGpu);
    }
    record(metric, sample);
}

Step Lab::stepOf(const Metric &metric, const Sample &sample) const
{
    Step step{std::string(metric.name), sample.size.value_or(0_B), sample.at.value_or(0)};
    if (!sample.series.empty())
        step.name += ' ' + sample.series;
    if (isLaterTurn())
        step.name += ", turn " + std::to_string(m_turn + 1);
    return step;
}

bool Lab::measure(const Metric &metric, Sample sample, const std::function<void(Sample &)> &body)
{
    sample.subject = m_subject;
    sample = sampleOf(metric, sample);
    const Step key = stepOf(metric, sample);
    if (isLaterTurn()) {
        const Sample *earlier = recorded(sample);
        if (!earlier || !earlier->value)
            return earlier && earlier->status == Status::Ok;
    }
    const Outcome outcome = step(key, [&] { timeSample(metric, sample, body); });
    // A later turn that finds less room takes nothing from the first.
    const bool foundLessRoom =
        isLaterTurn() && (outcome.status == Status::Refused || !isFailure(outcome.status));
    if (!outcome.ok() && !foundLessRoom) {
        sample.status = outcome.status;
        sample.reason = outcome.reason;
        sample.cause = attemptAt(key);
        record(metric, sample);
    }
    return outcome.ok();
}

void Lab::requireRoom(Bytes size, Bytes fromHost) const
{
    if (!hasRoomFor(size))
        throw Failure{{.status = Status::Budget, .reason = m_allowance.reason}};
    if (fromHost > hostRoom(plan(), m_run.host.memory, hostMemory()))
        throw Failure{{.status = Status::Budget, .reason = Reason::HostPressure}};
}

HostPages Lab::allocateOnHost(Bytes size, Bytes alignment)
{
    requireRoom(size, size);
    if (size > allowanceFor(Device{}, MemoryKind::SvmSystem, plan(), m_conditions).size)
        throw Failure{{.status = Status::Budget, .reason = Reason::HostShare}};
    const HostPages pages = hostPages(size + hostSlack, alignment);
    m_held += size;
    return {pages.get(), [this, pages, size](std::uint8_t *) { m_held -= size; }};
}

RegionPtr Lab::allocate(Allocation allocation)
{
    const MemoryKind kind = allocation.kind;
    const Bytes size = allocation.size;
    const auto free = livesOnHost(device(), kind) ? std::nullopt : deviceFree();
    requireRoom(size, hostCharge(device(), kind, size, free));
    // Other programs may have taken the card since the allowance was fixed.
    if (free && !plan().oversubscribe && fallsBackToHost(device(), kind, size, *free))
        throw Failure{{.status = Status::Budget, .reason = Reason::HostFallback}};
    m_fresh = Fresh::Nothing;
    allocation.touched = isShadowed(device(), kind);
    RegionPtr region = m_driver->allocate(allocation);
    m_held += size;
    return {region.get(), [this, region, kind, size](Region *) mutable {
                m_held -= size;
                region.reset();
                m_clearing.released(device(), kind, size);
            }};
}

void Lab::waitForQuiet()
{
    while (m_clearing.secondsLeft() > 0) {
        m_link->checkpoint();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

void Lab::report(const Event &event)
{
    clmemlab::apply(m_run, event);
    m_link->report(event);
}

} // namespace clmemlab
