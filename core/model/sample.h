#pragma once

#include "model/attempt.h"

namespace clmemlab {

enum class Unit : std::uint8_t { Bytes, Rate, Nanoseconds, Ratio, Count };

constexpr auto namesOf(Unit)
{
    return names("B", "GB/s", "ns", "ratio", "count");
}

// Whether a timed figure would come out the same in another run.
enum class Steadiness : std::uint8_t {
    Steady,    // it did in several turns, and nothing else was at work
    Disturbed, // other programs were at work, or its turns disagree
};

constexpr auto namesOf(Steadiness)
{
    return names("steady", "disturbed");
}

// One measured figure: a row of the CSV.
struct Sample
{
    Subject subject{};
    std::string metric{};
    std::string series{};
    std::optional<Bytes> size{};
    std::optional<std::uint64_t> at{};
    std::optional<double> value{};
    std::optional<double> low{};
    std::optional<double> high{};
    Unit unit = Unit::Bytes;
    Status status = Status::Ok;
    std::optional<Reason> reason{};
    std::optional<std::size_t> cause{};     // the attempt behind a status other than ok
    std::optional<Steadiness> steadiness{}; // none where it is unknown
    std::vector<double> turns{};            // the median of each, where it was timed in turns

    bool operator==(const Sample &) const = default;
};

// Whether they are the same figure, whatever their values.
inline bool sameCoordinates(const Sample &a, const Sample &b)
{
    return a.size == b.size && a.at == b.at && a.subject == b.subject && a.metric == b.metric
           && a.series == b.series;
}

} // namespace clmemlab
