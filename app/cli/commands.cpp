#include "cli/commands.h"

#include "cli/terminal.h"
#include "control/files.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "control/localmachine.h"
#include "host/process.h"
#include "model/devicelist.h"
#include "output/formats.h"
#include "report/devices.h"
#include "report/overview.h"
#include "text/options.h"
#include "window/desktop.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLoggingCategory>

namespace clmemlab {
namespace {

Exit execute(const WindowCommand &command, const QStringList &)
{
    setUpDesktop(*qApp);
    MainWindow window;
    window.show();
    for (const QString &file : command.files)
        window.openRun(file);
    QApplication::exec();
    return Exit::Ran;
}

Exit execute(const DevicesCommand &command, const QStringList &)
{
    Survey survey(Plan().timeout, localMachine());
    if (!waitFor(survey))
        return Exit::Interrupted;
    const Inventory &inventory = survey.inventory();
    const Texts problems = inventoryProblems(inventory);
    if (command.json) {
        std::vector<Device> devices;
        std::vector<std::string> texts;
        std::ranges::transform(inventory.targets, std::back_inserter(devices), &Target::device);
        std::ranges::transform(problems.in(Medium::Screen), std::back_inserter(texts),
                               &QString::toStdString);
        printResult(QByteArray::fromStdString(toDeviceListJson(devices, texts)));
    } else if (!inventory.targets.empty()) {
        printResult(toPlainText({{deviceTable(inventory.targets)}}).toUtf8());
        tell(Text::tr("Loader: %1").arg(loaderText(inventory.targets.front().device)));
    }
    std::ranges::for_each(problems, tell);
    return inventory.targets.empty() ? Exit::CouldNot : Exit::Ran;
}

bool printMoving(const Run &run, Bytes size)
{
    Page page;
    for (const Trial &trial : run.trials) {
        Page ranking;
        addMoving(ranking, trial, size);
        if (!ranking.blocks.empty())
            page.say(trialTitle(trial));
        page.blocks.insert(page.blocks.end(), ranking.blocks.begin(), ranking.blocks.end());
    }
    if (page.blocks.empty())
        complain(Text::tr("This run has timed no transfer, so no ways can be ranked."));
    printResult(toPlainText(page).toUtf8());
    return !page.blocks.empty();
}

Exit execute(const ExportCommand &command, const QStringList &outputs)
{
    const auto run = loadRun(fileOrKeptRun(command.file));
    if (!succeeded(run) || !saveAll(*run, outputs, command.move))
        return Exit::CouldNot;
    return !command.move || printMoving(*run, *command.move) ? Exit::Ran : Exit::CouldNot;
}

// The tarball brings one, for a server that has none.
void addOwnFonts()
{
    for (const QFileInfo &font :
         QDir(QCoreApplication::applicationDirPath() + "/../share/clmemlab/fonts")
             .entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
}

} // namespace

Exit runCommandLine(std::span<char *> words)
{
    surviveLargeFiles();
    QLocale::setDefault(QLocale::c()); // scripts write these options, and read this output
    const auto arguments = parseArguments(words);
    if (!arguments)
        return arguments.error();
    const bool window = std::holds_alternative<WindowCommand>(arguments->command);
    if (window && !hasDisplay()) {
        complain(Text::tr("There is no display for the window. `clmemlab run` needs none."));
        return Exit::CouldNot;
    }
    if (window) {
        QLocale::setDefault(QLocale::system());
    } else {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("*.warning=false"); // about a desktop that is not needed
    }

    int nameOnly = 1;
    const std::unique_ptr<QCoreApplication> application =
        window || std::ranges::any_of(arguments->outputs, isPicture)
            ? std::make_unique<QApplication>(nameOnly, words.data())
            : std::make_unique<QCoreApplication>(nameOnly, words.data());
    if (qobject_cast<QApplication *>(application.get()))
        addOwnFonts();
    for (const QString &path : arguments->outputs)
        if (!succeeded(checkWritable(path)))
            return Exit::CouldNot;
    const Exit status =
        std::visit([&](const auto &command) { return execute(command, arguments->outputs); },
                   arguments->command);
    return status == Exit::Ran && resultsWereLost() ? Exit::CouldNot : status;
}

bool waitFor(Survey &survey)
{
    QEventLoop loop;
    QObject::connect(&survey, &Survey::finished, &loop, &QEventLoop::quit);
    onInterrupt(loop, [&] { loop.exit(1); });
    return loop.exec() == 0;
}

tl::expected<std::vector<Target>, Exit> chooseTargets(const Inventory &inventory,
                                                      const std::optional<QString> &typed)
{
    std::ranges::for_each(inventoryProblems(inventory), tell);
    const auto &all = inventory.targets;
    if (all.empty())
        return tl::unexpected(Exit::CouldNot);
    if (!typed) {
        if (all.front().device.type != DeviceType::Gpu)
            tell(Text::tr("There is no GPU, so this runs on the %1.")
                     .arg(typeText(all.front().device.type)));
        return std::vector{all.front()};
    }
    auto matches = matchingTargets(all, *typed);
    if (matches.size() == 1 || meansAll(*typed))
        return matches;
    complain((matches.empty() ? Text::tr("No device matches “%1”. These are the devices:")
                              : Text::tr("More than one device matches “%1”. Give its number:"))
                 .arg(*typed));
    tell(toPlainText({{deviceTable(all)}}).trimmed());
    return tl::unexpected(matches.empty() ? Exit::CouldNot : Exit::Usage);
}

bool recoverAndTell()
{
    const Recovery recovery = recoverJournals();
    for (const QString &path : recovery.paths)
        tell(Text::tr("Recovered %1, a run that was cut off.")
                 .arg(QFileInfo(path).completeBaseName()));
    std::ranges::for_each(recovery.errors, complain);
    return recovery.errors.isEmpty();
}

bool saveAll(const Run &run, const QStringList &outputs, std::optional<Bytes> moved)
{
    bool all = true;
    for (const QString &path : outputs)
        all &= succeeded(saveRun(run, path, moved.value_or(usualMove)));
    return all;
}

} // namespace clmemlab
