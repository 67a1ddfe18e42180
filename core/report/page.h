#pragma once

#include "model/attempt.h"
#include "model/plan.h"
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

// A variant that is worth a run: a button in the window, and a command elsewhere.
struct Offer
{
    Text label{};
    Variant variant{};
    QString command{};
    bool operator==(const Offer &) const = default;
};

struct FindingCard
{
    bool fault = false;
    Text title{};
    Text sentence{};
    Texts evidence{};
    Text specification{};
    Text advice{};
    std::optional<Lookup> lookup{};

    bool operator==(const FindingCard &) const = default;
};

// Selects what the blocks below it show. A page has at most one.
struct Choice
{
    Text label{};
    Texts options{};
    Text chosen{};

    bool operator==(const Choice &) const = default;
};

using Block = std::variant<Paragraph, Table, FindingCard, Choice, Lookup, Offer, Plot>;

struct Page
{
    std::vector<Block> blocks{};
    Text source{}; // device, driver, system and date, for the foot of a picture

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

// All that a card says, but for its title.
Texts linesOf(const FindingCard &card);

// For a terminal: everything but plots and choices.
QString toPlainText(const Page &page);

} // namespace clmemlab
