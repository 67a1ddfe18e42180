#pragma once

#include "analysis/changes.h"
#include "text/numbers.h"
#include "text/options.h"
#include "text/types.h"

#include <span>

namespace clmemlab {

enum class Exit : std::uint8_t {
    Ran = 0,
    CouldNot = 1,
    Usage = 2,
    Matched = 3,
    Skip = 125,
    Interrupted = 130
};

struct WindowCommand
{
    QStringList files{};
};

struct DevicesCommand
{
    bool json = false;
};

struct RunCommand
{
    std::optional<QString> device{};
    Plan plan{};
    QString label{};
    FailOn failOn{};
    bool keep = true;
    std::optional<Bytes> move{};
};

struct RunsCommand
{
    bool json = false;
    std::optional<QString> remove{};
    std::optional<double> olderThan{}; // days
};

struct ExportCommand
{
    QString file{};
    std::optional<Bytes> move{};
};

struct CompareCommand
{
    QStringList files{};
    bool failOnRegression = false;
    double tolerance = usualTolerance;
};

struct InspectCommand
{
    std::optional<QString> device{};
    Plan plan{};
    MemoryKind kind = MemoryKind::Buffer;
    Bytes size{};
    std::optional<QString> filling{};
    std::optional<std::pair<QString, Bytes>> load{};
    std::optional<QString> kernel{};
    std::optional<QString> query{};
    Bytes at{};
    std::optional<Bytes> length{};
    std::optional<ValueType> type{};
    bool bigEndian = false;
    std::optional<QString> declaration{};
    bool figures = false;
};

struct Arguments
{
    std::variant<WindowCommand, DevicesCommand, RunCommand, RunsCommand, ExportCommand,
                 CompareCommand, InspectCommand>
        command{};
    QStringList outputs{};
};

// For --help, --version or a mistake, prints what there is to say and returns the exit status.
tl::expected<Arguments, Exit> parseArguments(std::span<char *> words);

} // namespace clmemlab
