#pragma once

#include "model/sample.h"

#include "text/text.h"

// A plot as plain values. app/plots draws it, for the window and for pictures alike.
namespace clmemlab {

struct Axis
{
    Text label{};
    Unit unit = Unit::Count;
    bool logarithmic = false;
    Texts categories{}; // names for the positions 0, 1, ...
    bool fromZero = true;
    // Plots with the same end also get the same margins, so they can be read one above the other.
    std::optional<double> sharedEnd{};

    bool operator==(const Axis &) const = default;
};

struct Point
{
    double x = 0;
    double y = 0;
    std::optional<double> low{}; // the spread of y
    std::optional<double> high{};
    Text label{}; // drawn beside a bar
    Text hover{};
    double z = 0; // the colour of a grid's cell
    bool disturbed = false;

    bool operator==(const Point &) const = default;
};

// A colour together with a marker or a hatching, so that a plot also reads in grey.
enum class Look : std::uint8_t {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Claim,
    Failure,
    AtLeast
};

// The looks that tell series apart come first, and are used in turn.
constexpr Look nthLook(std::size_t index)
{
    constexpr std::array looks{Look::First,  Look::Second, Look::Third,
                               Look::Fourth, Look::Fifth,  Look::Sixth};
    return looks.at(index % looks.size());
}

struct Series
{
    Text name{};
    Look look = Look::First;
    std::vector<Point> points{};

    bool operator==(const Series &) const = default;
};

// A labelled line across the plot.
struct Guide
{
    Qt::Orientation orientation = Qt::Horizontal;
    double at = 0;
    Text label{};

    bool operator==(const Guide &) const = default;
};

struct Plot
{
    // Bars lie on their side: x is the category and y the length. A trace has no markers.
    enum class Shape : std::uint8_t { Bars, Marks, Curves, Trace, Grid };

    Shape shape = Shape::Bars;
    Text title{};
    Text explanation{};
    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    std::vector<Guide> guides{};
    Axis z{};
    bool onlyIfRoom = false; // the window leaves it out where it would make the page scroll

    bool operator==(const Plot &) const = default;

    // Which bar of its category a series is. A limit and an "at least" never meet, so share one.
    [[nodiscard]] std::size_t barOf(std::size_t index) const
    {
        const bool shares = index > 0 && series[index].look == Look::AtLeast
                            && series[index - 1].look == Look::First;
        return shares ? index - 1 : index;
    }
    [[nodiscard]] std::size_t barsInCategory() const
    {
        return series.empty() ? 1 : barOf(series.size() - 1) + 1;
    }
};

} // namespace clmemlab
