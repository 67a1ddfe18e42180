#include "text/outcomes.h"

#include "analysis/progress.h"
#include <bit>

namespace clmemlab {
namespace {

Text callText(const std::optional<Call> &call)
{
    if (!call)
        return Text::tr("the driver");
    if (!call->arguments.empty())
        return Text("%1 (%2)").arg(qText(call->function), qText(call->arguments));
    return call->kernel.empty()
               ? qText(call->function)
               : Text::tr("%1 (kernel %2)").arg(qText(call->function), qText(call->kernel));
}

Text damageText(const Mismatch &mismatch)
{
    if (mismatch.displaced)
        return Text::tr("the data is from %1 away").arg(sizeText(*mismatch.displaced));
    if (mismatch.unwritten)
        return Text::tr("%1 were never written").arg(exactSizeText(*mismatch.unwritten));
    int wrongBits = 0;
    for (std::size_t at = 0; at < std::min(mismatch.actual.size(), mismatch.expected.size()); ++at)
        wrongBits +=
            std::popcount(static_cast<unsigned>(mismatch.actual[at] ^ mismatch.expected[at]));
    if (wrongBits != 1)
        return {};
    const int bit =
        std::countr_zero(static_cast<unsigned>(mismatch.actual[0] ^ mismatch.expected[0]));
    return Text::tr("bit %1 is bad").arg(QString::number(bit));
}

Text mismatchText(const Outcome &outcome)
{
    constexpr std::ptrdiff_t shown = 4;
    const Mismatch mismatch = outcome.mismatch.value_or(Mismatch{});
    const Text offset = QString::number(mismatch.offset.count);
    const auto start = [](const Data &bytes) {
        return "0x"
               + hexText({bytes.begin(), bytes.begin() + std::min(+shown, std::ssize(bytes))})
                     .replace(" ", " 0x");
    };
    if (outcome.reason == Reason::WrongAddress)
        return reasonText(Reason::WrongAddress);
    if (outcome.reason == Reason::NotCovered)
        return Text::tr("the check from offset %1 reported success without covering its range")
            .arg(offset);
    if (outcome.reason == Reason::WrongResult)
        return Text::tr("a kernel's result over the data from offset %1 was wrong").arg(offset);
    if (mismatch.actual.empty())
        return Text::tr("a byte soon after offset %1 read wrong once, and right the next time")
            .arg(offset);
    if (outcome.reason == Reason::NotMoved || outcome.reason == Reason::BeyondRange
        || outcome.reason == Reason::Overwritten)
        return Text::tr("%1: offset %2 holds %3 and not %4")
            .arg(reasonText(*outcome.reason), offset, start(mismatch.actual),
                 start(mismatch.expected));
    const Text damage = damageText(mismatch);
    return (damage.isEmpty() ? damage : damage + ": ")
           + (outcome.reason == Reason::HostDisagrees
                  ? Text::tr("the host read %1 at offset %2, where %3 was written")
                  : Text::tr("a kernel read %1 at offset %2, where %3 was written"))
                 .arg(start(mismatch.actual), offset, start(mismatch.expected));
}

} // namespace

Text errorText(const Outcome &outcome)
{
    Text name = qText(outcome.errorName);
    if (!outcome.errorCode)
        return name;
    return Text("%1 (%2)").arg(name.isEmpty() ? Text::tr("error") : name,
                               QString::number(*outcome.errorCode));
}

Text outcomeText(const Outcome &outcome)
{
    switch (outcome.status) {
    case Status::Ok: return {};
    case Status::Refused:
        return Text::tr("%1 gave %2").arg(callText(outcome.call), errorText(outcome));
    case Status::Corrupted: return mismatchText(outcome);
    case Status::Crashed:
        return Text::tr("%1 crashed with %2").arg(callText(outcome.call), errorText(outcome));
    case Status::Hung: return Text::tr("%1 did not return").arg(callText(outcome.call));
    default: return outcome.reason ? reasonText(*outcome.reason) : Text::tr("cancelled");
    }
}

Text attemptText(const Attempt &attempt)
{
    if (attempt.step.size == 0_B)
        return outcomeText(attempt.outcome);
    return Text::tr("at %1 B, %2")
        .arg(QString::number(attempt.step.size.count), outcomeText(attempt.outcome));
}

Text reasonText(Reason reason)
{
    switch (reason) {
    case Reason::UserBudget: return Text::tr("the budget allows no more");
    case Reason::HostShare: return Text::tr("the host's memory allows no more");
    case Reason::DeviceReserve: return Text::tr("the rest is left to the display or other users");
    case Reason::SvmShare: return Text::tr("more SVM could hang a discrete GPU");
    case Reason::GlobalCeiling: return Text::tr("this is 125 % of the device's memory");
    case Reason::OversubscribeCeiling: return Text::tr("this is twice the device's memory");
    case Reason::AddressBits: return Text::tr("a 32-bit device can address no more");
    case Reason::ChunkCount: return Text::tr("no more chunks are held at once");
    case Reason::HostPressure: return Text::tr("the host ran short of memory");
    case Reason::Killed: return Text::tr("the measuring process was killed from outside");
    case Reason::HostRefused: return Text::tr("the system refused the host memory");
    case Reason::KindMissing: return Text::tr("the device does not offer this kind of memory");
    case Reason::NotCovered: return Text::tr("a kernel did not do all of its work");
    case Reason::HostDisagrees: return Text::tr("the host sees other data than the kernel");
    case Reason::FixedWall: return Text::tr("a fixed wall");
    case Reason::FreeMemory: return Text::tr("the memory that was free");
    case Reason::Moving: return Text::tr("the limit kept moving");
    case Reason::WrongResult: return Text::tr("a kernel's result was wrong");
    case Reason::MayBeCached: return Text::tr("so small a set may be in a cache");
    case Reason::ZeroCopy: return Text::tr("zero-copy");
    case Reason::FileError: return Text::tr("the file could not be read or written");
    case Reason::KernelSignature:
        return Text::tr(
            "no kernel of that name takes a global pointer and, if anything else, a count");
    case Reason::NotForKind: return Text::tr("it does not apply to this kind of memory");
    case Reason::NoSuchSize: return Text::tr("no allocation of this size works");
    case Reason::FreeUnknown:
        return Text::tr("nothing tells how much of the GPU other programs use");
    case Reason::HostFallback:
        return Text::tr("this driver would put more in the host's memory, not on the card");
    case Reason::NoLongIntegers:
        return Text::tr("the device has no 64-bit integers, which clmemlab's kernels need");
    case Reason::Watchdog: return Text::tr("so long a launch could make the system reset the GPU");
    case Reason::DiskFull: return Text::tr("the driver had no room on the disk for its own files");
    case Reason::NoPinnedMemory: return Text::tr("pinned memory needs a map, which fails");
    case Reason::AfterHang: return Text::tr("the same call has hung before");
    case Reason::NotMoved: return Text::tr("the call left bytes as they were");
    case Reason::BeyondRange: return Text::tr("the call wrote outside its range");
    case Reason::WrongAddress:
        return Text::tr("the mapping is not at the program's own host pointer");
    case Reason::Overwritten: return Text::tr("written, then overwritten");
    case Reason::Intermittent: return Text::tr("it fails only at times, so no size is safe");
    case Reason::CountLimit: return Text::tr("the number of allocations, and not their size");
    case Reason::UntilContext: return Text::tr("it comes back with the context");
    case Reason::UntilProcess: return Text::tr("a fresh context does not bring it back");
    case Reason::AnySize: return Text::tr("at any useful size");
    case Reason::FromSize: return Text::tr("from this size on");
    case Reason::InLargeAllocation: return Text::tr("in allocations from this size on");
    case Reason::AtOffset: return Text::tr("only at an offset");
    case Reason::OddSize: return Text::tr("only with an odd size");
    case Reason::SomeSizes: return Text::tr("only with some sizes");
    case Reason::AfterOtherWork: return Text::tr("only after other work");
    case Reason::Bracket:
        return Text::tr("the search stopped after %1 hangs").arg(QString::number(mostHangs));
    }
    return {};
}

Text furtherText(Reason reason)
{
    switch (reason) {
    case Reason::UserBudget:
    case Reason::OversubscribeCeiling: return Text::tr("To go further, raise the budget.");
    case Reason::HostShare:
        return Text::tr("A run takes half of the memory that the host, its cgroup and its ulimit "
                        "leave. With a larger budget it takes all but a reserve.");
    case Reason::SvmShare:
        return Text::tr("SVM on a discrete GPU takes at most 8 GiB and half of what is free. To go "
                        "further, set a larger budget.");
    case Reason::FreeUnknown:
        return Text::tr("If nothing else needs the GPU, a larger budget takes all but a "
                        "reserve.");
    case Reason::HostFallback:
    case Reason::Watchdog:
    case Reason::DeviceReserve:
    case Reason::GlobalCeiling:
        return Text::tr("To go further, allow oversubscribing, which can freeze "
                        "the desktop.");
    case Reason::ChunkCount: return Text::tr("To go further, use larger chunks.");
    case Reason::HostPressure:
    case Reason::HostRefused:
        return Text::tr("To go further, free some of the host's memory and run again.");
    default: return {};
    }
}

Text absentText()
{
    return Text("–").marked(Mark::Absent);
}

Text statusText(Status status)
{
    switch (status) {
    case Status::Ok: return Text::tr("ok").marked(Mark::Good);
    case Status::Refused: return Text::tr("error").marked(Mark::Bad);
    case Status::Corrupted: return Text::tr("wrong data").marked(Mark::Bad);
    case Status::Crashed: return Text::tr("crash").marked(Mark::Bad);
    case Status::Hung: return Text::tr("hang").marked(Mark::Bad);
    case Status::Budget: return Text::tr("not tested").marked(Mark::Absent);
    case Status::Unsupported: return Text::tr("unsupported").marked(Mark::Absent);
    case Status::Cancelled: return Text::tr("not finished").marked(Mark::Absent);
    }
    return {};
}

Text limitText(const Sample &limit)
{
    if (!limit.value)
        return statusText(limit.status);
    if (limit.reason == Reason::Intermittent)
        return Text::tr("no safe size").marked(Mark::Bad);
    Text size = sizeText(wholeBytes(*limit.value));
    if (isLowerBound(limit.status) || limit.reason == Reason::CountLimit)
        return *limit.value > 0 ? Text::tr("at least %1").arg(size).marked(Mark::AtLeast)
                                : statusText(limit.status);
    if (limit.high && (limit.reason == Reason::Moving || limit.reason == Reason::Bracket))
        return (limit.reason == Reason::Moving ? Text::tr("%1 to %2") : Text::tr("%1 but not %2"))
            .arg(size, sizeText(wholeBytes(*limit.high)));
    return size;
}

Text detailText(const Trial &trial, const Sample &sample)
{
    Text reason = sample.reason ? reasonText(*sample.reason) : Text();
    if (sample.steadiness == Steadiness::Disturbed)
        return reason.isEmpty() ? Text::tr("disturbed") : Text::tr("disturbed; %1").arg(reason);
    if (isLowerBound(sample.status) && isSearchResult(sample))
        return Text::tr("limit not reached: %1")
            .arg(reason.isEmpty() ? Text::tr("the search did not finish") : reason);
    const Attempt *cause = causeOf(trial, sample);
    if (!cause)
        return reason;
    return reason.isEmpty() || cause->outcome.reason == sample.reason
               ? attemptText(*cause)
               : reason + ": " + attemptText(*cause);
}

Texts planEcho(const Plan &plan)
{
    Texts lines;
    if (plan.budget)
        lines << Text::tr("Budget: %1").arg(exactSizeText(*plan.budget));
    if (plan.chunk)
        lines << Text::tr("Chunk: %1").arg(exactSizeText(*plan.chunk));
    if (!plan.volumes.empty())
        lines << Text::tr("To fit: %1").arg(exactSizeText(totalOf(plan.volumes)));
    for (const Variant &variant : plan.variants)
        lines << Text::tr("Variant: %1").arg(joined(variant));
    if (plan.oversubscribe)
        lines << (plan.budget ? Text::tr("Oversubscribing up to the budget.")
                              : Text::tr("Oversubscribing up to twice the device's memory."));
    return lines;
}

Text remainingText(const Plan &plan, const Trial &trial)
{
    const auto left = experimentsLeft(plan, trial);
    return left.empty() ? Text::tr("This is the last experiment.")
                        : Text::tr("Still to come: %1.").arg(joined(left, ", "));
}

Text activityText(const Trial &trial)
{
    if (trial.attempts.empty() || trial.attempts.back().subject == wholeDevice())
        return Text::tr("opening the device");
    const Attempt &attempt = trial.attempts.back();
    return Text("%1: %2 %3")
        .arg(subjectText(attempt.subject), qText(attempt.step.name),
             attempt.step.size == 0_B ? Text() : sizeText(attempt.step.size));
}

} // namespace clmemlab
