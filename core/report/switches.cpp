#include "report/switches.h"

#include "analysis/findings.h"
#include "analysis/ranking.h"

#include "model/largebuffers.h"
#include "report/curves.h"
#include "report/formats/markdown.h"
#include "text/outcomes.h"

namespace clmemlab {
namespace {

using namespace catalogue;

// Free memory moves a little between any two searches.
bool differs(const Sample &before, const Sample &after)
{
    const bool exact = before.reason == Reason::FixedWall && after.reason == Reason::FixedWall;
    const Rank rank = rankOf(before, after, exact ? 0 : 0.02);
    return rank == Rank::Better || rank == Rank::Worse;
}

Text faultsText(const Trial &trial)
{
    Texts names;
    for (const Finding &finding : findingsOf(trial))
        if (isFault(finding.id))
            names << qText(nameOf(finding.id));
    names.removeDuplicates();
    return names.isEmpty() ? Text::tr("none") : names.join(", ");
}

Texts changesBetween(const Trial &baseline, const Trial &variant)
{
    Texts changes;
    const auto change = [&](const Text &what, const Text &before, const Text &after) {
        changes << Text::tr("%1 from %2 to %3").arg(what, before, after);
    };
    for (const auto &[what, size] :
         {std::pair{Text::tr("the reported maximum"), &Device::maxAllocation},
          {Text::tr("the reported global memory"), &Device::globalSize}})
        if (baseline.device.*size != variant.device.*size)
            change(what, exactSizeText(baseline.device.*size), exactSizeText(variant.device.*size));
    for (const Sample &after : variant.samples)
        if (const Sample *before = limitOf(baseline, after.subject);
            before && after.metric == before->metric && differs(*before, after))
            change(Text::tr("the verified %1").arg(subjectText(after.subject)), limitText(*before),
                   limitText(after));
    for (const Sample &after : samplesOf(variant, Fit::chunks))
        if (const Sample *before = findSample(baseline, Fit::chunks, after.subject.kind);
            before && before->value != after.value)
            change(Text::tr("the chunks of %1").arg(subjectText(after.subject)), valueText(*before),
                   valueText(after));
    if (variant.jobsDone == baseline.jobsDone && faultsText(baseline) != faultsText(variant))
        change(Text::tr("the faults"), faultsText(baseline), faultsText(variant));
    return changes;
}

constexpr const char *amdsWholeCard = "GPU_SINGLE_ALLOC_PERCENT=100";

std::vector<Switch> environmentSwitchesFor(const Device &device)
{
    const Text obsolete =
        Text::tr("Obsolete: forums still advise it, but current drivers ignore it.");
    switch (familyOf(device)) {
    case DriverFamily::Amd:
        return {{amdsWholeCard,
                 Text::tr("The largest allocation, as a share of the card. The default is 85 in "
                          "ROCm 6.2, and 100 in current versions.")},
                {"GPU_MAX_HEAP_SIZE=50",
                 Text::tr("The share of the card that OpenCL uses. It only lowers the limits.")},
                {"GPU_MAX_ALLOC_PERCENT=100", obsolete, true},
                {"GPU_FORCE_64BIT_PTR=1", obsolete, true}};
    case DriverFamily::IntelGpu:
        return {

            {"NEOReadDebugKeys=1 AllowUnrestrictedSize=1",
             Text::tr("Allows buffers above the reported maximum.")},
            {"NEOReadDebugKeys=1 OverrideMaxMemAllocSizeMb=8192",
             Text::tr("The reported maximum, in MiB.")},
            {"NEOReadDebugKeys=1 ClDeviceGlobalMemSizeAvailablePercent=100",
             Text::tr("The reported share of the memory. 95 by default on a card.")}};
    case DriverFamily::IntelCpu:
        return {
            {"CL_CONFIG_CPU_FORCE_MAX_MEM_ALLOC_SIZE=1GB", Text::tr("The largest allocation.")}};
    case DriverFamily::Pocl:
        return {{"POCL_MEMORY_LIMIT=4", Text::tr("The global memory, in GiB.")}};
    default: return {};
    }
}

} // namespace

std::vector<Switch> switchesFor(const Device &device)
{
    std::vector<Switch> all = environmentSwitchesFor(device);
    if (const auto large = largeBuffersOf(device))
        all.insert(
            all.begin(),
            {qText(large->setting()),
             Text::tr("Has clmemlab pass %1 and build with%2.").arg(large->name, large->option)});
    return all;
}

void addRemedy(Page &page, const Run &run, const Trial &trial)
{
    const Device &device = trial.device;
    const Sample *limit = findSample(trial, Single::verified, MemoryKind::Buffer);
    if (!limit || !isDriversLimit(trial, *limit) || limit->value == 0
        || limit->value > device.globalSize.real() * 0.9)
        return;
    const auto large = largeBuffersOf(device);
    if (!large && familyOf(device) != DriverFamily::Amd)
        return;
    const std::string setting = large ? large->setting() : amdsWholeCard;
    const auto hasTriedIt = [&](const Trial &other) {
        return std::ranges::count(other.switches, setting) > 0;
    };
    if (std::ranges::any_of(run.trials, hasTriedIt))
        return;
    page.say(
        large ? Text::tr("This driver can go beyond %1 in one buffer, if a program passes %2 and "
                         "builds its kernels with%3.")
                    .arg(limitText(*limit), large->name, large->option)
              : Text::tr("This driver may go beyond %1 in one buffer, with %2 in the environment.")
                    .arg(limitText(*limit), qText(setting)));
    Trial with{.device = device, .variant = trial.variant};
    with.variant.push_back(setting);
    page.blocks.emplace_back(Offer{Text::tr("Try that as a variant"),
                                   {limit->subject.experiment},
                                   with.variant,
                                   repeatCommand(run, with, limit->subject)});
}

Table switchTable(const Device &device)
{
    Table table{.columns = {Text::tr("Switch to try as a variant"), Text::tr("Effect")}};
    for (const Switch &one : switchesFor(device))
        table.rows << Texts{one.setting, one.effect};
    return table;
}

Text variantSentence(const Run &run, const Trial &trial)
{
    // A device's variants follow its baseline.
    const Trial *baseline = nullptr;
    for (const Trial &earlier : run.trials) {
        if (&earlier == &trial)
            break;
        baseline = earlier.variant.empty() ? &earlier : baseline;
    }
    if (trial.variant.empty() || !baseline)
        return {};
    const QString name = joined(trial.variant);
    if (const Texts changes = changesBetween(*baseline, trial); !changes.isEmpty())
        return Text::tr("%1 changed %2.").arg(name, changes.join("; "));
    if (trial.jobsDone < baseline->jobsDone || trial.jobsDone == 0)
        return Text::tr("%1 has not been measured to the end, so its effect is unknown.").arg(name);
    Text sentence =
        Text::tr("%1 changed nothing in the reported or the verified limits.").arg(name);
    if (run.plan.volumes.empty()
        && std::ranges::none_of(baseline->samples, [](const Sample &sample) {
               return isSearchResult(sample) && isFailure(sample.status);
           }))
        sentence +=
            ' '
            + Text::tr(
                "No limit was reached, though, so a change beyond what was tested would not show.");
    for (const Switch &one : switchesFor(trial.device))
        if (one.obsolete && name.contains(one.setting.section('=', 0, 0) + '='))
            sentence += ' ' + Text::tr("%1 is obsolete.").arg(one.setting.section('=', 0, 0));
    return sentence;
}

} // namespace clmemlab
