#include "cli/commands.h"
#include "cli/terminal.h"
#include "compare/comparison.h"
#include "library/load.h"
#include "output/formats.h"
#include "report/csv.h"
#include "report/files.h"

#include <QIODevice>

namespace clmemlab {

namespace {

// Every row of every run, a run at a time, under one heading.
Result<void> saveCsv(const QStringList &files, const QString &path)
{
    return writeWhole(path, [&](QIODevice &csv) {
        for (const QString &file : files) {
            const QByteArray rows = loadRun(file).map(toCsv).value_or(QByteArray());
            csv.write(csv.pos() == 0 ? rows : rows.mid(rows.indexOf('\n') + 1));
        }
    });
}

} // namespace

Exit execute(const CompareCommand &command, const QStringList &outputs)
{
    QList<Selected> files;
    for (const QString &path : command.files)
        files << Selected{path};
    const auto [digests, errors] = loadDigests(files);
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
        saved &= (extensionOf(path) == "csv" ? saveCsv(command.files, path) : savePage(page, path))
                     .map_error(complain)
                     .has_value();
    printResult(toPlainText(page).toUtf8());
    if (!saved || !command.failOnRegression)
        return saved && errors.isEmpty() ? Exit::Ran : Exit::CouldNot;

    // Without one of its files, the first run may not be the one that was meant.
    const auto worse = errors.isEmpty() ? hasRegression(digests, command.tolerance) : std::nullopt;
    tell(!worse   ? Text::tr("Whether there is a regression cannot be told.")
         : *worse ? Text::tr("There is a regression.")
                  : Text::tr("There is no regression."));
    return !worse ? Exit::Skip : *worse ? Exit::Matched : Exit::Ran;
}

} // namespace clmemlab
