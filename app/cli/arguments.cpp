#include "cli/arguments.h"

#include "cli/terminal.h"
#include "control/files.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "model/overloaded.h"
#include "output/formats.h"
#include "text/options.h"
#include "text/sizes.h"

#include <QFile>

#include <CLI/CLI.hpp>

namespace clmemlab {
namespace {

// An option whose text `parse` turns into `field`.
template <typename Field, typename Parse>
CLI::Option *addParsed(CLI::App &app, const std::string &name, const char *type, Field &field,
                       Parse parse, const std::string &help)
{
    const auto take = [&field, parse, name](const std::string &text) {
        const auto value = parse(qText(text));
        if (!value)
            throw CLI::ValidationError(name, value.error().toStdString());
        field = *value;
    };
    return app.add_option_function<std::string>(name, take, help)->type_name(type);
}

Result<QString> anyText(const QString &text)
{
    return text;
}

Result<QString> someText(const QString &text)
{
    return text.trimmed().isEmpty() ? failure(Text::tr("It is empty.")) : anyText(text);
}

CLI::Option *asList(CLI::Option *option)
{
    return option->multi_option_policy(CLI::MultiOptionPolicy::Join);
}

CLI::Option *addOutputs(CLI::App &app, QStringList &outputs, const QStringList &extensions)
{
    const auto take = [&outputs, extensions](const std::vector<std::string> &paths) {
        for (const std::string &path : paths) {
            if (const auto known = checkExtension(qText(path), extensions); !known)
                throw CLI::ValidationError("-o", known.error().toStdString());
            outputs << qText(path);
        }
    };
    const std::string help = "Write a file, by its extension: ."
                             + extensions.join(", .").toStdString() + ". May be repeated";
    return app.add_option_function<std::vector<std::string>>("-o,--output", take, help)
        ->type_name("FILE")
        ->allow_extra_args(false);
}

CLI::Option *addDevice(CLI::App &app, std::optional<QString> &device)
{
    return addParsed(app, "--device", "N|TEXT|all", device, someText,
                     "A number from `devices`, or part of a name. Default: the first GPU");
}

void addBudget(CLI::App &app, Plan &plan)
{
    addParsed(app, "--budget", "SIZE", plan.budget, parseAmount,
              "The most that may be held: 4GiB, 1.5G, 2^31+1. Default: a safe share");
}

CLI::Option *addMove(CLI::App &app, std::optional<Bytes> &size)
{
    return addParsed(app, "--move", "SIZE", size, parseNonZeroSize,
                     "Rank the ways to move so many bytes to the device and back");
}

void addArrays(CLI::App &app, Plan &plan)
{
    const auto take = [&plan](const std::vector<std::string> &arguments) {
        QStringList typed;
        std::ranges::transform(arguments, std::back_inserter(typed), qText);
        const auto volumes = parseVolumes(typed);
        if (!volumes)
            throw CLI::ValidationError("SIZE", volumes.error().toStdString());
        plan.volumes = *volumes;
    };
    app.add_option_function<std::vector<std::string>>(
           "SIZE", take,
           "4GiB, 1024x1024x512:float or 1024^3:half. Several arrays are held at once")
        ->type_name("")
        ->required();
}

// --move needs `transfer`, and by itself asks for nothing else.
void completePlan(Arguments &arguments)
{
    auto *run = std::get_if<RunCommand>(&arguments.command);
    if (run && run->move
        && std::ranges::count(run->plan.experiments, catalogue::Transfer::name) == 0)
        run->plan.experiments.emplace_back(catalogue::Transfer::name);
    if (const auto *exported = std::get_if<ExportCommand>(&arguments.command);
        exported && !exported->move && arguments.outputs.isEmpty())
        throw CLI::RequiredError("--output");
}

Result<MemoryKind> oneKind(const QString &typed)
{
    return parseKinds(typed).and_then([](const auto &kinds) {
        return kinds.size() == 1 ? Result<MemoryKind>(kinds[0])
                                 : failure(Text::tr("Name one kind of memory."));
    });
}

// A file's own name may have an @ in it.
Result<std::pair<QString, Bytes>> fileAndOffset(const QString &typed)
{
    if (!typed.contains('@') || QFile::exists(typed))
        return std::pair(typed, 0_B);
    return parseSize(typed.section('@', -1)).map([&](Bytes offset) {
        return std::pair(typed.section('@', 0, -2), offset);
    });
}

Result<std::optional<ValueType>> typeOrHex(const QString &typed)
{
    if (plainSpelling(typed) == "hex")
        return std::nullopt;
    return parseType(typed).map([](ValueType type) { return std::optional(type); });
}

void addInspectOptions(CLI::App &app, InspectCommand &inspect)
{
    addDevice(app, inspect.device);
    addParsed(app, "--memory", "KIND", inspect.kind, oneKind,
              "The kind of memory. Default: buffer");
    addParsed(app, "--size", "SIZE", inspect.size, parseNonZeroSize, "The size of the region")
        ->required();
    addBudget(app, inspect.plan);
    addParsed(app, "--fill", "WITH", inspect.filling, someText,
              "pattern, zeros, ramp or a constant. Default: pattern, or zeros with --load");
    addParsed(app, "--load", "FILE[@OFFSET]", inspect.load, fileAndOffset,
              "Load a file into the region");
    addParsed(app, "--kernel", "FILE", inspect.kernel, someText,
              "Then run the first kernel of this .cl file, once for each element");
    addParsed(app, "--at", "OFFSET", inspect.at, parseSize, "Where to begin, in bytes. Default: 0");
    addParsed(app, "--length", "SIZE", inspect.length, parseNonZeroSize,
              "How many bytes. Default: 256; to the end for .bin, --find and --stats");
    CLI::Option *type =
        addParsed(app, "--as", "TYPE", inspect.type, typeOrHex,
                  "hex, or a type such as uchar, int, half, float4 or double. Default: hex");
    addParsed(app, "--struct", "TEXT|FILE", inspect.declaration, someText,
              "Show records of this OpenCL C struct")
        ->excludes(type);
    app.add_flag("--big-endian", inspect.bigEndian,
                 "Read values with their most significant byte first");
    addParsed(app, "--find", "WHAT", inspect.query, someText,
              "Show the first of: a value, 1..2, nan, inf, mismatch, 'hex de ad' or '\"text\"'");
    app.add_flag("--stats", inspect.figures, "Print the minimum, maximum, mean and count of NaNs");
}

void addCompareOptions(CLI::App &app, CompareCommand &compare)
{
    const auto takeFiles = [&](const std::vector<std::string> &paths) {
        std::ranges::transform(paths, std::back_inserter(compare.files), qText);
    };
    app.add_option_function<std::vector<std::string>>(
           "RUN.json", takeFiles,
           "Saved runs, ids from `runs`, clinfo output, or "
               + referencePaths().join(", ").toStdString())
        ->type_name("")
        ->required();
    const auto regression = [](const QString &typed) {
        return plainSpelling(typed) == "regression"
                   ? Result<bool>(true)
                   : failure(Text::tr("The only choice is regression."));
    };
    addParsed(app, "--fail-on", "regression", compare.failOnRegression, regression,
              "Exit with 3 when a later run is worse than the first");
    addParsed(app, "--tolerance", "PERCENT", compare.tolerance, parseTolerance,
              "How much worse still counts as the same. Default: 10");
}

std::string namesFor(const auto &parse, const auto &name)
{
    QStringList names;
    const auto items = parse("all");
    for (const auto &item : *items)
        names << qText(name(item));
    return names.join(", ").toStdString();
}

// Those that `run` and `fit` share.
void addRunOptions(CLI::App &app, RunCommand &run)
{
    Plan &plan = run.plan;
    CLI::Option *device = addDevice(app, run.device);
    asList(addParsed(app, "--memory", "A,B|all", plan.kinds, parseKinds,
                     namesFor(parseKinds, nameOf<MemoryKind>) + ". Default: all"));
    addBudget(app, plan);
    addParsed(app, "--chunk", "SIZE", plan.chunk, parseAmount,
              "The size of the pieces in which memory is filled. Default: 1GiB; for fit, the "
              "largest that works");
    addParsed(app, "--timeout", "SECONDS", plan.timeout, parseTimeout,
              "How long one call may stay silent. Default: 30");
    app.add_flag("--oversubscribe", plan.oversubscribe,
                 "Go past the safe limits, up to the budget or twice the device's memory. Can "
                 "freeze the machine");
    const auto takeVariants = [&plan](const std::vector<std::string> &settings) {
        QStringList texts;
        std::ranges::transform(settings, std::back_inserter(texts), qText);
        plan.variants = parseVariants(texts)
                            .or_else([](const QString &why) {
                                throw CLI::ValidationError("--env", why.toStdString());
                            })
                            .value();
    };
    app.add_option_function<std::vector<std::string>>(
           "--env", takeVariants,
           "Also run with this set for the driver. The same NAME again adds a variant")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    addParsed(app, "--label", "TEXT", run.label, anyText, "Names the run in its files");
    app.add_flag_callback(
        "--no-keep", [&run] { run.keep = false; }, "Keep the run out of the library");
    const bool forFit = !plan.experiments.empty();
    const auto failOn = [forFit](const QString &typed) { return parseFailOn(typed, forFit); };
    asList(addParsed(app, "--fail-on", forFit ? "does-not-fit|fault|ID,..." : "fault|ID,...",
                     run.failOn, failOn,
                     forFit ? "Exit with 3 when it does not fit, on any fault, or on these findings"
                            : "Exit with 3 on any fault, or on these findings"))
        ->needs(device);
}

void addRunsOptions(CLI::App &app, RunsCommand &runs)
{
    app.add_flag("--json", runs.json, "Print JSON");
    CLI::Option *remove =
        addParsed(app, "--remove", "ID", runs.remove, someText, "Delete the run with this id");
    addParsed(app, "--older-than", "DAYS", runs.olderThan, parseDays,
              "Delete the runs that began more than so many days ago")
        ->excludes(remove);
}

QStringList inputsOf(const Arguments &arguments)
{
    const auto inputs = Overloaded{
        [](const ExportCommand &command) { return QStringList{command.file}; },
        [](const CompareCommand &command) { return command.files; },
        [](const InspectCommand &command) {
            return QStringList{command.load ? command.load->first : QString(),
                               command.kernel.value_or(""), command.declaration.value_or("")};
        },
        [](const auto &) { return QStringList(); }};
    return std::visit(inputs, arguments.command);
}

void refuseToOverwriteInputs(const Arguments &arguments)
{
    for (const QString &input : inputsOf(arguments))
        for (const QString &output : arguments.outputs)
            if (isSameFile(fileOrKeptRun(input), output))
                throw CLI::ValidationError(
                    "-o", Text::tr("%1 is also read by this command. Give another name.")
                              .arg(output)
                              .onScreen()
                              .toStdString());
}

} // namespace

tl::expected<Arguments, Exit> parseArguments(std::span<char *> words)
{
    CLI::App app("Finds and proves how much memory an OpenCL device really gives. With no command, "
                 "opens the window.",
                 "clmemlab");
    app.set_version_flag("--version", "clmemlab " CLMEMLAB_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 it ran, 1 it could not, 2 usage, 3 --fail-on matched, 125 --fail-on "
               "had nothing to check, 130 interrupted.");
    Arguments arguments;
    const auto subcommand = [&](const char *name, const char *help,
                                const auto &command) -> CLI::App & {
        return *app.add_subcommand(name, help)->callback([&] { arguments.command = command; });
    };

    std::vector<std::string> files;
    const CLI::Option *fileOption =
        app.add_option("RUN.json", files, "Runs to open in the window")->type_name("");

    DevicesCommand devices;
    subcommand("devices", "List the OpenCL devices and what they report", devices)
        .add_flag("--json", devices.json, "Print JSON");

    RunCommand run;
    CLI::App &runApp = subcommand("run", "Measure a device", run);
    asList(addParsed(runApp, "--experiment", "A,B|all", run.plan.experiments, parseExperiments,
                     namesFor(parseExperiments, std::identity())));
    addRunOptions(runApp, run);
    addMove(runApp, run.move);
    addOutputs(runApp, arguments.outputs, runExtensions());

    RunCommand fit{.plan = {.experiments = {std::string(catalogue::Fit::name)}}};
    CLI::App &fitApp =
        subcommand("fit", "Find out whether an array fits, and in how many chunks", fit);
    addArrays(fitApp, fit.plan);
    addRunOptions(fitApp, fit);
    addOutputs(fitApp, arguments.outputs, runExtensions());

    RunsCommand runs;
    addRunsOptions(subcommand("runs", "List the runs that are kept, or delete some", runs), runs);

    ExportCommand exported;
    CLI::App &exportApp = subcommand("export", "Write a saved run in other formats", exported);
    addParsed(exportApp, "RUN.json", "", exported.file, anyText,
              "A saved run, or an id from `runs`")
        ->required();
    addOutputs(exportApp, arguments.outputs, runExtensions());
    addMove(exportApp, exported.move);

    CompareCommand compare;
    CLI::App &compareApp =
        subcommand("compare", "Compare runs, or saved clinfo output, with the first", compare);
    addCompareOptions(compareApp, compare);
    addOutputs(compareApp, arguments.outputs, pageExtensions() << "csv");

    InspectCommand inspect;
    CLI::App &inspectApp =
        subcommand("inspect", "Create a region, and show what it holds", inspect);
    addInspectOptions(inspectApp, inspect);
    addOutputs(inspectApp, arguments.outputs, {"txt", "csv", "bin", "png"});

    try {
        app.parse(static_cast<int>(words.size()), words.data());
        for (const std::string &file : files) {
            if (!app.get_subcommands().empty())
                throw CLI::ExtrasError(fileOption->results());
            if (file.find_first_of("./:") == std::string::npos && !QFile::exists(qText(file)))
                throw CLI::ValidationError("“" + file + "” is neither a command nor a file.");
            std::get<WindowCommand>(arguments.command).files << qText(file);
        }
        completePlan(arguments);
        refuseToOverwriteInputs(arguments);
    } catch (const CLI::ParseError &error) {
        if (error.get_exit_code() == 0) {
            app.exit(error);
            return tl::unexpected(Exit::Ran);
        }
        complain(qText(error.what()) + "\nSee clmemlab --help.");
        return tl::unexpected(Exit::Usage);
    }
    return arguments;
}

} // namespace clmemlab
