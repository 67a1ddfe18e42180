#include "text/calls.h"

#include "analysis/calls.h"
#include "text/numbers.h"

namespace clmemlab {

namespace {

MemoryKind kindOf(const Finding &finding)
{
    return finding.subject.kind.value_or(MemoryKind::Buffer);
}

Text workingSidesText(const Trial &trial, const Finding &finding, Use use)
{
    Texts sides;
    for (const HostSide side :
         sidesThatWork(trial, use, kindOf(finding), finding.evidence.value_or(Attempt{}).step.size))
        sides << sideText(side);
    // If all of them work, the side is not what matters.
    return std::cmp_equal(sides.size(), allOf<HostSide>().size()) ? Text()
                                                                  : sides.join(Text::tr(" or "));
}

Text otherRouteText(const Trial &trial, Use use, MemoryKind kind)
{
    const auto instead = [&](std::initializer_list<Use> others) {
        Texts names;
        for (const Use other : others) {
            if (!useWorks(trial, other, kind))
                return Text();
            names << useText(other, kind);
        }
        return Text::tr("use %1 instead").arg(names.join(Text::tr(" and ")));
    };
    switch (use) {
    case Use::Read:
    case Use::Write:
    case Use::SvmCopy:
        return useWorks(trial, Use::Map, kind) ? Text::tr("map the memory instead") : Text();
    case Use::Map: return instead({Use::Read, Use::Write});
    case Use::ReadRect: return instead({Use::Read});
    case Use::Create:
    case Use::WriteRect: return instead({Use::Write});
    case Use::CopyRect:
    case Use::Copy: return Text::tr("copy with a kernel instead");
    case Use::Fill: return Text::tr("fill with a kernel instead");
    case Use::Migrate:
        return Text::tr("leave the call out, since a kernel fetches its memory anyway");
    case Use::SubBuffer: return Text::tr("use the whole buffer and an offset instead");
    case Use::Addressing: break;
    }
    return {};
}

Text changeText(const Sample &diagnosis)
{
    const Text safe = roundOrExactText(wholeBytes(diagnosis.low.value_or(0)));
    if (diagnosis.reason == Reason::FromSize)
        return Text::tr("move at most %1 in one call").arg(safe);
    if (diagnosis.reason == Reason::InLargeAllocation)
        return Text::tr("make this call only on allocations of at most %1").arg(safe);
    if (diagnosis.reason == Reason::AtOffset)
        return Text::tr("make this call only at offset 0");
    if (diagnosis.reason == Reason::OddSize)
        return Text::tr("round the size up to a multiple of %1").arg(sizeText(smallestChunk));
    return {};
}

} // namespace

Text useText(Use use, MemoryKind kind)
{
    const QString function = qText(functionOf(use, kind));
    if (use == Use::Addressing)
        return Text::tr("a kernel's own reads and writes");
    if (!isSvm(kind))
        return function;
    switch (use) {
    case Use::Read: return Text::tr("%1 to the host").arg(function);
    case Use::Write: return Text::tr("%1 from the host").arg(function);
    case Use::Copy: return Text::tr("%1 within SVM").arg(function);
    case Use::SvmCopy: return Text::tr("%1 there and back").arg(function);
    default: return function;
    }
}

Text sideText(HostSide side)
{
    switch (side) {
    case HostSide::Pageable: return Text::tr("malloc's memory");
    case HostSide::Pinned: return Text::tr("pinned memory");
    case HostSide::Unaligned: return Text::tr("an odd host address");
    }
    return {};
}

Text failedCallText(const Finding &finding)
{
    const Use use = finding.use.value_or(Use::Create);
    const Call call = finding.evidence.value_or(Attempt{}).outcome.call.value_or(Call{});
    const bool isTheUsual = call.function.empty() || call.function == "clFinish"
                            || call.function == functionOf(use, kindOf(finding));
    // Wrong data shows after the unmap, whichever of the two lost it.
    const bool isAfterUnmap =
        use == Use::Map && call.arguments.empty() && finding.id == FindingId::Corruption;
    Text name = isTheUsual || isAfterUnmap ? useText(use, kindOf(finding)) : qText(call.function);
    if (isAfterUnmap)
        return Text::tr("%1 for writing").arg(name);
    if (!call.arguments.empty())
        name = Text("%1 (%2)").arg(name, qText(call.arguments));
    return use == Use::SubBuffer && !isTheUsual ? Text::tr("%1 on a sub-buffer").arg(name) : name;
}

Text callConditionText(const Trial &trial, const Finding &finding)
{
    const Sample diagnosis = finding.measurement.value_or(Sample{
        .value =
            finding.evidence.value_or(Attempt{}).outcome.call.value_or(Call{}).range.size.real()});
    const Text failing = roundOrExactText(wholeBytes(diagnosis.value.value_or(0)));
    const Text working = roundOrExactText(wholeBytes(diagnosis.low.value_or(0)));
    Text text;
    switch (diagnosis.reason.value_or(Reason::Bracket)) {
    case Reason::AnySize:
        text = diagnosis.low > 0 ? Text::tr("That happens from %1 on.").arg(failing)
                                 : Text::tr("That happens at any size.");
        break;
    case Reason::FromSize:
    case Reason::InLargeAllocation:
        text = Text::tr("That happens from %1 on, and %2 works.").arg(failing, working);
        break;
    case Reason::AtOffset:
        text = Text::tr("That happens at an offset, and the same size works at offset 0.");
        break;
    case Reason::OddSize:
        text = Text::tr("That happens with an odd size, %1, and a larger round one works.")
                   .arg(failing);
        break;
    case Reason::SomeSizes:
        text = Text::tr("That happens with %1, although a larger size works.").arg(failing);
        break;
    case Reason::AfterOtherWork:
        text = Text::tr("That happens only after other work, and not from a fresh start.");
        break;
    default: text = Text::tr("That happened with %1.").arg(failing);
    }
    const Text sides = workingSidesText(trial, finding, finding.use.value_or(Use::Create));
    return sides.isEmpty() ? text : text + ' ' + Text::tr("With %1 it works.").arg(sides);
}

Text callAdvice(const Trial &trial, const Finding &finding)
{
    const Use use = finding.use.value_or(Use::Create);
    const Text sides =
        finding.id == FindingId::Intermittent ? Text() : workingSidesText(trial, finding, use);
    Texts ways{sides.isEmpty() ? changeText(finding.measurement.value_or(Sample{}))
                               : Text::tr("use %1").arg(sides),
               otherRouteText(trial, use, kindOf(finding))};
    ways.removeAll(Text());
    if (ways.isEmpty())
        return Text::tr("Nothing that was tried avoids it, so use another kind of memory.");
    return Text::tr("To avoid it, %1.").arg(ways.join(Text::tr(", or ")));
}

} // namespace clmemlab
