#include "analysis/routes.h"

#include <cmath>
#include <map>

namespace clmemlab {

namespace {

using catalogue::Transfer;
using Route = std::pair<MemoryKind, std::string>;
// By size.
using Curve = std::map<Bytes, Sample>;

std::map<Route, Curve> curvesFor(const Trial &trial, const Metric &metric)
{
    std::map<Route, Curve> curves;
    for (const Sample &sample : samplesOf(trial, metric))
        if (sample.value > 0 && sample.size > 0_B && sample.subject.kind)
            curves[{*sample.subject.kind, sample.series}][sample.size.value_or(0_B)] = sample;
    return curves;
}

double secondsAt(const Curve &curve, Bytes size, std::optional<double> Sample::*rate)
{
    const auto secondsOf = [&](const Curve::value_type &point) {
        return point.first.real() / 1e9
               / (point.second.*rate).value_or(point.second.value.value_or(1));
    };
    const auto above = curve.lower_bound(size);
    if (above == curve.begin())
        return secondsOf(*above);
    const auto &below = *std::prev(above);
    if (above == curve.end())
        return secondsOf(below) * size.real() / below.first.real();
    return std::lerp(secondsOf(below), secondsOf(*above),
                     (size - below.first).real() / (above->first - below.first).real());
}

bool isTie(const RouteTime &first, const RouteTime &other)
{
    const double margin = first.disturbed || other.disturbed ? 1.5 : 1.1;
    return other.roundTrip < first.roundTrip * margin || other.least <= first.most;
}

} // namespace

std::vector<RouteTime> rankRoutes(const Trial &trial, Bytes size)
{
    const auto uploads = curvesFor(trial, Transfer::upload);
    const auto downloads = curvesFor(trial, Transfer::download);
    std::vector<RouteTime> times;
    for (const auto &[route, curve] : curvesFor(trial, Transfer::roundTrip)) {
        const Route oneWay{route.first,
                           route.second == Transfer::mapInPlace ? Transfer::map : route.second};
        const auto timeIn = [&](const std::map<Route, Curve> &curves) {
            return curves.contains(oneWay)
                       ? std::optional(secondsAt(curves.at(oneWay), size, &Sample::value))
                       : std::nullopt;
        };
        const Sample &nearest = curve.lower_bound(std::min(size, curve.rbegin()->first))->second;
        times.push_back({route.first, route.second, secondsAt(curve, size, &Sample::value),
                         timeIn(uploads), timeIn(downloads), secondsAt(curve, size, &Sample::high),
                         secondsAt(curve, size, &Sample::low),
                         nearest.steadiness == Steadiness::Disturbed, curve.rbegin()->first});
    }
    std::ranges::stable_sort(times, {}, &RouteTime::roundTrip);
    std::size_t first = 0; // of the routes that tie
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (!isTie(times[first], times[index]))
            first = index;
        times[index].rank = static_cast<int>(first) + 1;
    }
    return times;
}

} // namespace clmemlab
