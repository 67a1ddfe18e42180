#include "cli/commands.h"
#include "cli/terminal.h"
#include "report/comparison/comparison.h"
#include "report/comparison/loading.h"
#include "report/comparison/wording.h"

#include "control/library/library.h"
#include "output/formats.h"

#include "control/files.h"

namespace clmemlab {

namespace {

// Every row of every run, a run at a time, under one heading.
Result<void> saveCsv(const QByteArrayList &csvs, const QString &path)
{
    return writeWhole(path, [&](const Append &append) {
        for (const QByteArray &rows : csvs)
            append(&rows == &csvs.first() ? rows : rows.mid(rows.indexOf('\n') + 1));
    });
}

Exit judge(const std::vector<Digest> &digests, double tolerance)
{
    if (const auto worse = hasRegression(digests, tolerance)) {
        tell(*worse ? Text::tr("There is a regression.") : Text::tr("There is no regression."));
        return *worse ? Exit::Matched : Exit::Ran;
    }
    tell(
        gapsOf(digests).any()
            ? gapTexts(digests).join('\n')
            : Text::tr("The runs have no measured figure in common that could show a regression."));
    tell(Text::tr("Whether there is a regression cannot be told."));
    return Exit::Skip;
}

} // namespace

Exit execute(const CompareCommand &command, const QStringList &outputs)
{
    QList<Selected> files;
    for (const QString &path : command.files)
        files << Selected{fileOrKeptRun(path)};
    const auto isCsv = [](const QString &path) { return extensionOf(path) == "csv"; };
    const auto [digests, csvs, errors] = loadDigests(files, std::ranges::any_of(outputs, isCsv));
    std::ranges::for_each(errors, complain);
    if (digests.size() < 2) {
        complain(Text::tr("A comparison needs at least two runs, devices or variants."));
        return errors.isEmpty()           ? Exit::Usage
               : command.failOnRegression ? Exit::Skip
                                          : Exit::CouldNot;
    }
    const Page page = comparisonPage(digests, command.tolerance);
    bool saved = true;
    for (const QString &path : outputs)
        saved &= succeeded(isCsv(path) ? saveCsv(csvs, path) : savePage(page, path));
    printResult(toPlainText(page).toUtf8());
    if (!saved || !command.failOnRegression)
        return saved && errors.isEmpty() ? Exit::Ran : Exit::CouldNot;

    // Without one of its files, the first run may not be the one that was meant.
    if (errors.isEmpty())
        return judge(digests, command.tolerance);
    tell(Text::tr("Whether there is a regression cannot be told."));
    return Exit::Skip;
}

} // namespace clmemlab
