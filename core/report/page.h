#pragma once

#include "model/experiment.h"
#include "report/plot.h"

#include <variant>

// What there is to say about something, as plain values. The window, the terminal and pictures
// each lay it out in their own way. Every string is plain text.
namespace clmemlab {

struct Paragraph
{
    enum class Tone : std::uint8_t { Plain, Lead, Heading, Notice, Quiet };

    Text text{};
    Tone tone = Tone::Plain;

    bool operator==(const Paragraph &) const = default;
};

struct Table
{
    Texts columns{};
    QList<Texts> rows{};
    QList<qsizetype> numberColumns{};

    bool operator==(const Table &) const = default;
};

// A way from a result to the inspector: a region like this, or the bytes kept of a corruption.
struct Lookup
{
    Text label{};
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    std::optional<Mismatch> mismatch{};
    bool operator==(const Lookup &) const = default;
};

// A run that is worth making: a button in the window, and elsewhere its command, if it has one.
struct Offer
{
    Text label{};
    std::vector<std::string> experiments{};
    Variant variant{};
    QString command{};
    bool operator==(const Offer &) const = default;
};

struct FindingCard
{
    bool fault = false;
    Text title{};
    Text condition{};
    Text advice{};
    Texts evidence{}; // the window folds this away
    std::optional<Lookup> lookup{};
    std::size_t finding = 0; // its place among those of the trial
    Topic topic = Topic::Limits;
    bool compact = false; // all but the title is folded away
    bool operator==(const FindingCard &) const = default;
};

struct Tile
{
    Text title{};
    Text value{};
    Text note{};
    bool operator==(const Tile &) const = default;
};

// A few figures side by side.
struct Tiles
{
    std::vector<Tile> list{};
    bool operator==(const Tiles &) const = default;
};

// In C.
struct Code
{
    QString text{};
    bool operator==(const Code &) const = default;
};

// Selects what the blocks below it show. A page has at most one.
struct Choice
{
    Text label{};
    Texts options{};
    Text chosen{};

    bool operator==(const Choice &) const = default;
};

using Block = std::variant<Paragraph, Table, Tiles, Code, FindingCard, Choice, Lookup, Offer, Plot>;

struct Page
{
    std::vector<Block> blocks{};
    Text source{}; // device, driver, system and date, for the foot of a picture

    bool isCard = false; // a picture of it is no taller than wide, and leaves out what does not fit

    void say(const Text &text, Paragraph::Tone tone = Paragraph::Tone::Plain)
    {
        if (!text.isEmpty())
            blocks.emplace_back(Paragraph{text, tone});
    }
    // Leaves out a plot with no points and a table with no rows.
    void show(Plot plot);
    void show(Table table);
    // Returns what is chosen: `wanted`, or else the first option.
    Text offer(const Text &label, const Texts &options, const Text &wanted);
};

// "Fault: " or "Note: ", and its title.
Text cardHeading(const FindingCard &card);
// All else that it says.
Texts linesOf(const FindingCard &card);

// For a terminal: everything but plots, tiles and choices.
QString toPlainText(const Page &page);

} // namespace clmemlab
