#include "report/formats/reproducer/scenario.h"

#include "model/budget.h"
#include "model/kernels.h"
#include "model/operationlog.h"
#include "model/pattern.h"

namespace clmemlab {
namespace {

// Holds a total in pieces, as regions from `first` on, and proves it.
std::vector<Loop> holding(MemoryKind kind, Bytes total, Bytes piece, std::uint32_t first,
                          std::uint32_t seed)
{
    std::vector<Operation> making;
    std::vector<Operation> proving;

    std::uint32_t region = first;
    for (Bytes held; held < total; held += piece, ++region, ++seed) {
        const Range all{0_B, std::min(piece, total - held)};
        making.push_back({.action = Action::Create,
                          .region = region,
                          .range = all,
                          .value = (2_MiB).count,
                          .kind = kind});
        making.push_back({Action::Fill, region, 0, all, seed});
        proving.push_back({Action::Check, region, 0, all, seed});
        proving.push_back({Action::Witness, region, 0, {}, seed});
    }
    making.insert(making.end(), proving.begin(), proving.end());

    return inLoops(making);
}

Replay fromScratch(const Device &device, MemoryKind kind, Bytes total, Bytes piece,
                   std::uint32_t seed)
{
    const Operation scratch{.action = Action::Create,
                            .region = scratchRegion,
                            .range = {0_B, usualLayout(device).tile},
                            .kind = MemoryKind::Buffer};
    return {{Loop{.body = {scratch}}}, holding(kind, total, piece, scratchRegion + 1, seed)};
}

// A run that has no operations still says what a search was holding.
std::optional<Replay> fromSizes(const Trial &trial, const Attempt &attempt)
{
    constexpr std::uint64_t mostPieces = 65536;
    const MemoryKind kind = attempt.subject.kind.value_or(MemoryKind::Buffer);
    const Sample *limit = limitOf(trial, attempt.subject);
    Bytes total = attempt.step.size;
    if (attempt.subject == wholeDevice())
        total = std::max(attempt.outcome.call.value_or(Call{}).range.size, smallestChunk);
    else if (!limit && attempt.step.name != steps::size)
        return std::nullopt;
    const Bytes piece = limit && heldChunks(trial, attempt) ? limit->size.value_or(total) : total;
    if (piece == 0_B || total / piece > mostPieces)
        return std::nullopt;
    Replay replay = fromScratch(trial.device, kind, total, piece, attempt.seed);
    const std::string call = attempt.outcome.call.value_or(Call{}).function;
    if (call == "clReleaseMemObject" || call == "clSVMFree")
        replay.step.push_back(
            {roundUp(total, piece) / piece,
             {{.action = Action::Release, .region = scratchRegion + 1, .advance = {.region = 1}}}});
    return replay;
}

// Another process does not have the same memory free to the byte.
void holdALittleMore(Replay &replay, const Attempt &attempt)
{
    std::uint32_t last = 0;
    Bytes piece = smallestChunk;

    for (const std::vector<Loop> *loops : {&replay.setUp, &replay.step})
        for (const Loop &loop : *loops)
            for (const Operation &operation : loop.body) {
                last =
                    std::max({last, operation.region, advanced(operation, loop.times - 1).region});
                if (operation.action == Action::Create)
                    piece = std::max(piece, operation.range.size);
            }
    const auto more =
        holding(attempt.subject.kind.value_or(MemoryKind::Buffer),
                std::min(attempt.step.size / 32, piece * 1024), piece, last + 1, attempt.seed);
    replay.step.insert(replay.step.end(), more.begin(), more.end());
}

// Allocates, uses and releases so many times.
Loop cycling(MemoryKind kind, Bytes size, std::uint64_t times, std::uint32_t region)
{
    const Advance next{.region = times > 1 ? 1U : 0U};
    return {times,
            {{.action = Action::Create,
              .region = region,
              .range = {0_B, size},
              .value = (2_MiB).count,
              .kind = kind,
              .advance = next},
             {.action = Action::Fill, .region = region, .range = {0_B, size}, .advance = next},
             {.action = Action::Release, .region = region, .advance = next}}};
}

// For a leak that a counter showed. Without the card's counter, it goes on until the card is full.
Replay leaking(const Device &device, const Sample &leak)
{
    constexpr std::uint32_t first = scratchRegion + 1;
    const MemoryKind kind = leak.subject.kind.value_or(MemoryKind::Buffer);
    const Bytes size = std::max(leak.size.value_or(0_B), smallestChunk);
    Replay replay = fromScratch(device, kind, 0_B, size, 0);
    replay.setUp.push_back(cycling(kind, size, 1, first));
    if (leak.series == catalogue::Single::onCard) {
        replay.step = {cycling(kind, size, device.globalSize / size + 1, first + 1)};
        return replay;
    }
    const Bytes tooMuch = wholeBytes(leak.value.value_or(0) / 2);
    replay.step = {{.body = {{.action = Action::NoteMemory}}},
                   cycling(kind, size, leak.at.value_or(1), first + 1),
                   {.body = {{.action = Action::CheckMemory, .value = tooMuch.count}}}};
    return replay;
}

// A file may say anything, and what it says would go into the program.
bool isPlausible(const Operation &operation)
{
    constexpr std::uint32_t mostRegions = 1U << 20U;
    if (operation.region > mostRegions || operation.other > mostRegions)
        return false;
    if (operation.rect && (operation.rect->rows == 0 || operation.rect->slices == 0))
        return false;
    if (operation.action == Action::FillRepeating || operation.action == Action::CheckRepeating)
        return operation.stride > 0_B && operation.stride <= Repeating::largest;
    if (operation.action == Action::HostRamp || operation.action == Action::HostSum)
        return operation.stride > 0_B;
    const std::string file = operation.launch.value_or(KernelCall{}).file;
    return operation.action != Action::Launch
           || (!embeddedSource(file).empty() && std::ranges::count(commonKernelFiles, file) == 0);
}

bool isPlausible(const Loop &loop)
{
    return loop.times > 0 && !loop.body.empty()
           && std::ranges::all_of(loop.body, [&](const Operation &operation) {
                  return isPlausible(operation) && isPlausible(advanced(operation, loop.times - 1));
              });
}

bool isPlausible(const Replay &replay)
{
    const auto isSound = [](const Loop &loop) { return isPlausible(loop); };
    return std::ranges::all_of(replay.setUp, isSound) && std::ranges::all_of(replay.step, isSound);
}

} // namespace

std::optional<Replay> scenarioOf(const Trial &trial, const Finding &finding)
{
    if (finding.id == FindingId::AboveReported) {
        // Another program's overhead is not the same to the byte.
        const Bytes verified = wholeBytes(finding.value.value_or(0));
        const Bytes size = verified - (verified - trial.device.maxAllocation) / 32;
        return fromScratch(trial.device, finding.subject.kind.value_or(MemoryKind::Buffer), size,
                           size, 0);
    }
    if (finding.id == FindingId::Leak && !finding.use && !finding.evidence && finding.measurement) {
        Replay replay = leaking(trial.device, *finding.measurement);
        return isPlausible(replay) ? std::optional(replay) : std::nullopt;
    }
    if (!finding.evidence || finding.id == FindingId::AboveGlobal)
        return std::nullopt;
    const Attempt &attempt = *finding.evidence;
    auto replay =
        attempt.replay && attempt.replay != Replay() ? attempt.replay : fromSizes(trial, attempt);
    if (!replay || !isPlausible(*replay))
        return std::nullopt;
    const auto room = roomAt(trial.device, attempt);
    const bool mayBeFreeMemory =
        heldChunks(trial, attempt) || (room && !isAmple(*room, attempt.step.size));
    if (mayBeFreeMemory && !finding.use && finding.id != FindingId::BelowReported
        && finding.id != FindingId::CountLimit && finding.id != FindingId::Leak)
        holdALittleMore(*replay, attempt);
    return replay;
}

} // namespace clmemlab
