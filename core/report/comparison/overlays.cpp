#include "report/comparison/overlays.h"

#include "host/gpus.h"
#include "report/comparison/wording.h"
#include "report/curves.h"
#include "report/devices.h"
#include "text/outcomes.h"
#include <cmath>
#include <numbers>

namespace clmemlab {
namespace {

using namespace catalogue;

Text vendorName(const Device &device)
{
    if (device.type == DeviceType::Cpu)
        return "CPU";
    for (const auto &[vendor, name] :
         {std::pair{Vendor::Amd, "AMD"}, {Vendor::Nvidia, "NVIDIA"}, {Vendor::Intel, "Intel"}})
        if (device.vendorId == static_cast<std::uint32_t>(vendor))
            return name;
    return device.vendor.empty() ? Text::tr("unknown") : qText(device.vendor).simplified().left(14);
}

// Each series has one meaning, so "at least" never looks like a limit.
std::vector<Series> limitSeries(const std::vector<Digest> &digests,
                                const std::function<Point(const Digest &, Bytes)> &pointOf)
{
    std::vector<Series> series{{Text::tr("Reported by the driver"), Look::Claim},
                               {Text::tr("Verified limit"), Look::First},
                               {Text::tr("At least: no limit was reached"), Look::AtLeast}};
    for (const Digest &digest : digests) {
        series[0].points.push_back(pointOf(digest, digest.device().maxAllocation));
        if (const Sample *limit = singleLimit(digest)) {
            Point &point = series[isLowerBound(limit->status) ? 2 : 1].points.emplace_back(
                pointOf(digest, wholeBytes(limit->value.value_or(0))));
            point.label = isLowerBound(limit->status)
                              ? limitText(*limit)
                              : Text::tr("%1, %2 of reported")
                                    .arg(limitText(*limit),
                                         percentText(limit->value.value_or(0)
                                                     / digest.device().maxAllocation.real()));
        }
    }
    return series;
}

Plot limitBars(const std::vector<Digest> &digests)
{
    Plot plot{.title = Text::tr("Largest single allocation: reported, and really there"),
              .explanation = Text::tr("Verified means that one kernel wrote every byte and a later "
                                      "one found every byte intact."),
              .y = {Text::tr("Size"), Unit::Bytes}};
    for (const Digest &digest : digests)
        plot.x.categories << shortName(digests, digest);
    plot.series = limitSeries(digests, [&](const Digest &digest, Bytes size) {
        return Point{.x = static_cast<double>(&digest - digests.data()),
                     .y = size.real(),
                     .label = sizeText(size),
                     .hover = exactSizeText(size)};
    });
    return plot;
}

void addCurves(Page &page, const std::vector<Digest> &digests, Plot plot, const Metric &metric,
               const std::vector<std::string_view> &series)
{
    plot.shape = Plot::Shape::Curves;
    for (const Digest &digest : digests) {
        std::vector<Sample> samples = ofKind(measured(digest.curves, series), MemoryKind::Buffer);
        std::erase_if(samples, [&](const Sample &sample) { return !isOf(sample, metric); });
        for (const Series &curve : curvesOf(samples))
            plot.series.push_back({shortName(digests, digest),
                                   nthLook(static_cast<std::size_t>(&digest - digests.data())),
                                   curve.points});
    }
    if (plot.series.size() > 1)
        page.show(plot);
}

} // namespace

const Sample *singleLimit(const Digest &digest)
{
    const std::vector<Sample> &figures = digest.figures.samples;
    const auto found = std::ranges::find_if(figures, [](const Sample &figure) {
        return isOf(figure, Single::verified) && (figure.value > 0 || isFailure(figure.status));
    });
    return found == figures.end() ? nullptr : &*found;
}

void addLimitBars(Page &page, const std::vector<Digest> &digests)
{
    page.show(limitBars(digests));
}

void addOverlays(Page &page, const std::vector<Digest> &digests)
{
    addLimitBars(page, digests);
    const Text about = Text::tr("For a plain buffer. Points are medians, and whiskers quartiles.");
    const auto plot = [&](const Text &title, const Axis &x, const Axis &y) {
        return Plot{.title = title, .explanation = about, .x = x, .y = y};
    };
    addCurves(page, digests,
              plot(titleOf(Bandwidth::read), sizeAxis(Text::tr("Working set")), rateAxis(true)),
              Bandwidth::read, {Bandwidth::sweep, Bandwidth::peak});
    addCurves(page, digests,
              plot(Text::tr("Upload from pinned memory"), sizeAxis(Text::tr("Size")), rateAxis()),
              Transfer::upload, {Transfer::pinned});
    addCurves(page, digests,
              plot(titleOf(Latency::latency), sizeAxis(Text::tr("Working set")),
                   {Text::tr("Time for a load"), Unit::Nanoseconds, true}),
              Latency::latency, {});
    addCurves(page, digests,
              plot(titleOf(Paging::read), sizeAxis(Text::tr("Total held"), false), rateAxis(true)),
              Paging::read, {Paging::all});
}

Plot surveyPlot(const std::vector<Digest> &digests)
{
    Plot plot{.shape = Plot::Shape::Marks,
              .title = Text::tr("Largest single allocation, as a share of global memory"),
              .explanation = Text::tr("Each device has a mark for what it reports and, above or "
                                      "below it, one for what was verified."),
              .x = {Text::tr("Vendor")},
              .y = {Text::tr("Share of global memory (%)"), Unit::Ratio}};
    for (const Digest &digest : digests)
        if (!plot.x.categories.contains(vendorName(digest.device())))
            plot.x.categories << vendorName(digest.device());
    plot.series = limitSeries(digests, [&](const Digest &digest, Bytes size) {
        const double aside =
            std::fmod(static_cast<double>(&digest - digests.data()) * std::numbers::phi + 0.5, 1)
                * 0.6
            - 0.3;
        const double share = size.real() / std::max(digest.device().globalSize, 1_B).real();
        return Point{.x =
                         static_cast<double>(plot.x.categories.indexOf(vendorName(digest.device())))
                         + aside,
                     .y = share * 100,
                     .hover = fullName(digest) + '\n' + sizeText(size) + ", " + percentText(share)};
    });
    return plot;
}

} // namespace clmemlab
