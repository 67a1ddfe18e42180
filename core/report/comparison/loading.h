#pragma once

#include "analysis/digest.h"

#include <QStringList>

namespace clmemlab {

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

// On every core. Each file is read once, and nothing that is kept of it names its maker.
Loaded loadDigests(const QList<Selected> &files, bool withCsv = false);

} // namespace clmemlab
