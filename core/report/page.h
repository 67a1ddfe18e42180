#pragma once

#include "model/attempt.h"
#include "report/plot.h"

#include <variant>

// What there is to say about something, as plain values. The window, the terminal and pictures
// each lay it out in their own way. Every string is plain text.
namespace clmemlab {

struct Paragraph
{
    enum class Tone : std::uint8_t { Plain, Lead, Heading, Notice, Quiet };

    QString text{};
    Tone tone = Tone::Plain;

    bool operator==(const Paragraph &) const = default;
};

struct Table
{
    QStringList columns{};
    QList<QStringList> rows{};
    QList<qsizetype> numberColumns{};

    bool operator==(const Table &) const = default;
};

// A way from a result to the inspector: a region like this, or the bytes kept of a corruption.
struct Lookup
{
    QString label{};
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    std::optional<Mismatch> mismatch{};
    bool operator==(const Lookup &) const = default;
};

struct FindingCard
{
    bool fault = false;
    QString title{};
    QString sentence{};
    QStringList evidence{};
    QString promise{}; // the specification's
    QString advice{};
    std::optional<Lookup> lookup{};

    bool operator==(const FindingCard &) const = default;
};

// Selects what the blocks below it show. A page has at most one.
struct Choice
{
    QString label{};
    QStringList options{};
    QString chosen{};

    bool operator==(const Choice &) const = default;
};

using Block = std::variant<Paragraph, Table, FindingCard, Choice, Lookup, Plot>;

struct Page
{
    std::vector<Block> blocks{};
    QString source{}; // device, driver, system and date, for the foot of a picture

    void say(const QString &text, Paragraph::Tone tone = Paragraph::Tone::Plain)
    {
        if (!text.isEmpty())
            blocks.emplace_back(Paragraph{text, tone});
    }
    // Leaves out a plot with no points and a table with no rows.
    void show(Plot plot);
    void show(Table table);
    // Returns what is chosen: `wanted`, or else the first option.
    QString offer(const QString &label, const QStringList &options, const QString &wanted);
};

// For a terminal: everything but plots and choices.
QString toPlainText(const Page &page);

// Text with nothing in it that a terminal would act on, or that XML forbids.
QString printable(QString text);

} // namespace clmemlab
