#include "report/formats/markdown.h"

#include "model/overloaded.h"
#include "report/devices.h"
#include "report/overview.h"
#include "text/findings.h"
#include "text/outcomes.h"
#include "text/specification.h"
#include "text/text.h"

#include <QRegularExpression>

namespace clmemlab {

namespace {

QString escaped(const Text &text)
{
    static const QRegularExpression markup(
        R"(([\\`*\[\]<>|~&#$!]|(?<![[:alnum:]])_|_(?![[:alnum:]])|^[-+=]|:(?=//)))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression numbered(R"(^(\d+)([.)] ))");
    static const QRegularExpression indent("^ +", QRegularExpression::MultilineOption);
    // A tracker would notify whoever is named after an @.
    return printable(text.inFiles())
        .remove(indent)
        .replace(markup, "\\\\1")
        .replace(numbered, "\\1\\\\2")
        .replace('@', "@&#8203;")
        .replace('\n', "<br>");
}

QString tableMarkdown(const Table &table)
{
    const auto line = [](const Texts &row) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), escaped);
        return "| " + cells.join(" | ") + " |";
    };
    QStringList lines{line(table.columns), "|"};
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        lines[1] += table.numberColumns.contains(column) ? "--:|" : "---|";
    std::ranges::transform(table.rows, std::back_inserter(lines), line);
    return lines.join('\n');
}

QString paragraphMarkdown(const Paragraph &paragraph)
{
    using enum Paragraph::Tone;
    return (paragraph.tone == Heading  ? "### "
            : paragraph.tone == Lead   ? "## "
            : paragraph.tone == Notice ? "> "
                                       : "")
           + escaped(paragraph.text);
}

QString cardMarkdown(const FindingCard &card)
{
    return QString("**%1**<br>%2")
        .arg(escaped(cardHeading(card)), escaped(linesOf(card).join('\n')));
}

QString shellWord(const QString &word)
{
    static const QRegularExpression plain(R"(\A[\w=,.:+/-]+\z)");
    if (word.contains(plain))
        return word;
    if (printable(word) == word && !word.contains('\n'))
        return '\'' + QString(word).replace('\'', "'\\''") + '\'';
    // The only quotes in which a control character can stand on one printable line.
    QString quoted = "$'";
    for (const char byte : word.toUtf8())
        quoted += byte >= ' ' && byte <= '~' && byte != '\\' && byte != '\''
                      ? QString(byte)
                      : QString("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    return quoted + '\'';
}

// With its number, where the run had several devices of that title.
QString deviceArgument(const Run &run, const Trial &trial)
{
    const QString title = deviceTitle(trial.device);
    int alike = 0;
    int number = 0;
    for (const Trial &other : run.trials) {
        if (other.variant.empty() && deviceTitle(other.device) == title)
            ++alike;
        if (&other == &trial)
            number = alike;
    }
    return alike > 1 ? QString("%1 #%2").arg(title, QString::number(number)) : title;
}

Text expectedText(const Trial &trial, FindingId id)
{
    switch (id) {
    case FindingId::BelowReported:
    case FindingId::AboveReported:
        return Text::tr("The largest allocation is the reported CL_DEVICE_MAX_MEM_ALLOC_SIZE, %1.")
            .arg(exactSizeText(trial.device.maxAllocation));
    case FindingId::AddressWrap:
    case FindingId::Corruption:
        return Text::tr("Memory holds what was written to it, or a call reports an error.");
    case FindingId::Intermittent: return Text::tr("The same calls give the same result each time.");
    case FindingId::FailingCall: return Text::tr("A valid call succeeds.");
    case FindingId::Crash:
    case FindingId::Hang: return Text::tr("Each call returns, with an error code if it fails.");
    default: return specificationText(trial.device, id);
    }
}

Table environmentTable(const Run &run, const Trial &trial)
{
    const Device &device = trial.device;
    Table table{
        {Text::tr("Environment"), ""},
        {{Text::tr("Device"), qText(device.name)},
         {Text::tr("Platform"), qText(device.platform)},
         {Text::tr("Version"), qText(device.version)},
         {Text::tr("Driver"), qText(device.driver)},
         {Text::tr("Driver build"), qText(device.driverBuild)},
         {Text::tr("Loader"), loaderText(device)},
         {Text::tr("Global memory"), exactSizeText(device.globalSize)},
         {Text::tr("Largest allocation"), exactSizeText(device.maxAllocation)},
         {Text::tr("System"),
          qText(run.host.system + ' ' + run.host.kernel + ' ' + run.host.architecture).trimmed()},
         {Text::tr("Host memory"),
          run.origin.empty() ? sizeText(run.host.memory.total) : QString()},
         {Text::tr("Switches"), joined(trial.switches)},
         {Text::tr("Variant"), joined(trial.variant)},
         {Text::tr("Date"), qText(run.started)},
         {"clmemlab", qText(run.program)}}};
    table.rows.removeIf([](const Texts &row) { return row[1].isEmpty(); });
    return table;
}

// `finding` is what it is about; without one, it is about the largest allocation.
QString trialMarkdown(const Run &run, const Trial &trial, const std::optional<Finding> &finding)
{
    const Text actual = finding ? findingSentence(trial, *finding) + '\n' + evidenceText(*finding)
                                : headlineOf(run, trial);
    const auto subject =
        finding && finding->subject.kind ? std::optional(finding->subject) : std::nullopt;
    Texts parts{
        "# " + escaped(finding ? findingTitle(trial, *finding) : trialTitle(trial)),
        finding ? escaped(trialTitle(trial)) : QString(),
        escaped(qText(run.note)),
        Text::tr("**Expected:** %1")
            .arg(escaped(expectedText(trial, finding ? finding->id : FindingId::BelowReported))),
        Text::tr("**Actual:** %1")
            .arg(escaped(actual.isEmpty() ? Text::tr("See the results below.") : actual)),
        Text::tr("To repeat it:"),
        "    " + repeatCommand(run, trial, subject),
        tableMarkdown(environmentTable(run, trial))};
    parts.removeAll(Text());
    return parts.join("\n\n").inFiles();
}

} // namespace

QString toMarkdown(const Page &page)
{
    QStringList parts;
    for (const Block &block : page.blocks)
        std::visit(
            Overloaded{[&](const Paragraph &paragraph) { parts << paragraphMarkdown(paragraph); },
                       [&](const Table &table) { parts << tableMarkdown(table); },
                       [&](const FindingCard &card) { parts << cardMarkdown(card); },
                       [&](const Offer &offer) { parts << "    " + offer.command; },
                       [&](const Code &code) { parts << "```c\n" + code.text + "```"; },
                       [](const auto &) {}},
            block);
    return (parts << escaped(page.source)).join("\n\n") + '\n';
}

QString markdownReport(const Run &run, std::optional<Focus> focus, Bytes moved)
{
    const Focus first = focus ? *focus : worstFinding(run).value_or(Focus{});
    QStringList parts;
    for (std::size_t index = 0; index < run.trials.size(); ++index) {
        const std::vector<Finding> findings = findingsOf(run.trials[index]);
        const std::size_t place = index == first.trial ? first.finding : 0;
        const QString part =
            trialMarkdown(run, run.trials[index],
                          place < findings.size() ? std::optional(findings[place]) : std::nullopt);
        parts.insert(index == first.trial ? 0 : parts.size(), part);
    }
    Run results = run;
    results.note.clear(); // it is at the top already
    return (parts << "# Results" << toMarkdown(summaryPage(results, moved))).join("\n\n");
}

QString repeatCommand(const Run &run, const Trial &trial, const std::optional<Subject> &subject)
{
    const Plan &plan = run.plan;
    QStringList words{"clmemlab", "run"};
    // A run that the window added to may have both, and then the finding decides.
    const bool isFit =
        !plan.volumes.empty()
        && (plan.experiments.size() == 1 || (subject && isOf(*subject, catalogue::Fit::entry)));
    std::vector<std::string> experiments = plan.experiments;
    std::erase(experiments, catalogue::Fit::name);
    if (isFit) {
        words.last() = "fit";
        for (const Volume &volume : plan.volumes)
            words << shellWord(volumeArgument(volume));
    }
    const auto add = [&](const char *option, const QString &value) {
        if (!value.isEmpty())
            words << option << shellWord(value);
    };
    const auto bytes = [](const std::optional<Bytes> &size) {
        return size ? QString::number(size->count) : QString();
    };
    QStringList kinds;
    std::ranges::transform(plan.kinds, std::back_inserter(kinds), kindText);
    add("--device", deviceArgument(run, trial));
    if (!isFit)
        add("--experiment", subject ? qText(subject->experiment) : joined(experiments, ","));
    add("--memory", subject                      ? kindText(subject->kind)
                    : plan.kinds == Plan().kinds ? QString()
                                                 : kinds.join(','));
    add("--budget", bytes(plan.budget));
    add("--chunk", bytes(plan.chunk));
    add("--timeout", plan.timeout == Plan().timeout ? QString() : QString::number(plan.timeout));
    for (const std::string &setting : trial.variant)
        add("--env", qText(setting));
    if (plan.oversubscribe)
        words << "--oversubscribe";
    return words.join(' ');
}

} // namespace clmemlab
