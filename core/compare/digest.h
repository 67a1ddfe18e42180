#pragma once

#include "findings/findings.h"
#include "report/plot.h"
#include "report/text.h"

#include <QMap>

namespace clmemlab {

struct Found
{
    FindingId id = FindingId::Corruption;
    Subject subject{};
    Bytes from{}; // the least size that shows it
};

// What a comparison needs of one trial: small, so that thousands fit in memory.
struct Digest
{
    std::size_t run = 0;     // its place among the runs compared
    std::size_t ordinal = 0; // among its run's devices of that name and platform
    bool finished = true;
    QString name{};
    QString source{};
    QString headline{};
    Device device{};
    Variant variant{};
    QList<std::pair<QString, QString>> setUp{};
    std::vector<Sample> figures{};
    std::vector<Found> findings{};
    std::vector<std::pair<Subject, Bytes>>
        tested{};                 // and up to what size; to any, where a limit was reached
    std::vector<Sample> curves{}; // only of the first few
};

// Plots and tables tell so many apart. With more, a comparison is a survey.
constexpr std::size_t mostSideBySide = 6;

std::vector<Digest> digestsOf(const Run &run, bool withCurves);

// All of a file's trials, or only one.
struct Selected
{
    QString path{};
    std::optional<std::size_t> trial{};
    std::shared_ptr<const Run> run{}; // where it has been read already, as a pipe can be only once
    bool operator==(const Selected &) const = default;
};

struct Loaded
{
    std::vector<Digest> digests{};
    QByteArrayList csvs{}; // of each run
    QStringList errors{};  // of the files that did not open
};

// On every core. Each file is read once.
Loaded loadDigests(const QList<Selected> &files, bool withCsv = false);

} // namespace clmemlab
