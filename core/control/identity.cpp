#include "control/identity.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace clmemlab {
namespace {

QStringList ownNames()
{
    const QString host = QSysInfo::machineHostName();
    QStringList names{host, host.section('.', 0, 0), qEnvironmentVariable("USER"),
                      qEnvironmentVariable("LOGNAME")};
    if (qEnvironmentVariableIsEmpty("USER"))
        names << QDir::home().dirName();
    names.removeAll(QString());
    return names;
}

// A name also counts in "alice_run" and "Alice's".
QRegularExpression asWord(const QString &name)
{
    return QRegularExpression(R"((?<![\p{L}\d]))" + QRegularExpression::escape(name)
                                  + R"((?!\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

// The last part stays only where it looks like a file, because a folder may be named after a
// client.
QString shortened(const QString &path)
{
    static const QRegularExpression file(R"([/\\]([^/\\]+\.(?:[a-zA-Z]\w{0,5}|so[.\d]+))$)");
    static const QRegularExpression home(R"([/\\](home|Users)[/\\][^/\\]+$)");
    return ".../" + (path.contains(home) ? QString() : file.match(path).captured(1));
}

// In a sentence, one slash between two words is no path: "GB/s", "read/write".
bool isPathInSentence(const QString &text)
{
    static const QRegularExpression path(
        R"(^(?:[/~.]|[A-Za-z]:)|[/\\].*\p{L}.*[/\\]|[/\\].*\.[a-zA-Z]\w{0,5}$)");
    return text.contains(path);
}

// A setting has no sentence around its paths, so a folder goes on over spaces up to the next
// option.
QString withoutIncludeFolders(QString value)
{
    static const QRegularExpression included(R"((?<!\S)(-I|-L|-isystem)\s*(?:(?! -).)+)");
    static const QRegularExpression spaced(
        R"(^(~?/(?:[^/:;,]+/)*[^/:;,. ]+)(?: [^-/:;,. ][^/:;,. ]*)+$)");
    return value.replace(included, "\\1.../").replace(spaced, "\\1");
}

QString withoutFolders(QString text, bool isSetting)
{
    static const QRegularExpression word(R"(\p{L}{2})"); // unlike 1/2 or N/A
    if (isSetting)
        text = withoutIncludeFolders(text);
    // An option such as -I may come first. A folder's name has spaces only in a path from the root.
    static const QRegularExpression paths(
        R"((?<![^\s:;,='"`(<\[])(?!/\w+>)(-[A-Za-z]|-isystem)?)"
        R"(((?:~?/|[A-Za-z]:\\)(?:[^\s/\\:;,='"`](?:(?! [-/])[^\n/\\:;,='"`])*[/\\])+[^\s/\\:;,='"`()>\]]*)"
        R"(|[^\s/\\:;,='"`(<\[]*[/\\][^\s:;,='"`()>\]]+))");
    QString result;
    qsizetype done = 0;
    for (const auto &match : paths.globalMatch(text)) {
        QString path = match.captured(2);
        if (path.endsWith('.') && !path.endsWith("/."))
            path.chop(1); // it ends a sentence
        if (!(isSetting ? path.contains(word) : isPathInSentence(path)))
            continue;
        result += text.mid(done, match.capturedStart(2) - done) + shortened(path);
        done = match.capturedStart(2) + path.size();
    }
    return result + text.mid(done);
}

QString withoutNames(QString text, const QStringList &names)
{
    static const QRegularExpression address(R"((?<![\w.+-])[\w.+-]+@[a-zA-Z][\w-]*(\.[\w-]+)*)");
    text.replace(address, "NAME");
    for (const QString &name : names)
        text.replace(asWord(name), "NAME");
    return text;
}

// Calls `visit` with each text that a person typed or a driver printed, and whether it is the value
// of a setting.
void forEachText(Run &run, const std::function<void(QString &, bool)> &visit)
{
    const auto sentence = [&](std::string &text) {
        if (text.empty())
            return;
        QString changed = QString::fromStdString(text);
        visit(changed, false);
        text = changed.toStdString();
    };
    const auto setting = [&](std::string &text) {
        const std::size_t start = text.find('=') + 1;
        QString value = QString::fromStdString(text.substr(start));
        visit(value, true);
        text = text.substr(0, start) + value.toStdString();
    };
    sentence(run.label);
    sentence(run.note);
    sentence(run.host.kernel);
    for (Variant &variant : run.plan.variants)
        std::ranges::for_each(variant, setting);
    for (Trial &trial : run.trials) {
        std::ranges::for_each(trial.variant, setting);
        std::ranges::for_each(trial.switches, setting);
        std::ranges::for_each(trial.device.layers, sentence);
        sentence(trial.driverText);
        for (Attempt &attempt : trial.attempts)
            sentence(attempt.outcome.driverText);
    }
}

} // namespace

std::string withoutOwnIdentity(const std::string &text)
{
    if (text.empty())
        return text;
    return withoutNames(withoutFolders(QString::fromStdString(text), false), ownNames())
        .toStdString();
}

void notePrivateWords(Run &run)
{
    const QStringList names = ownNames();
    forEachText(run, [&](const QString &text, bool) {
        for (const QString &name : names)
            if (text.contains(asWord(name))
                && std::ranges::count(run.privateWords, name.toStdString()) == 0)
                run.privateWords.push_back(name.toStdString());
    });
}

Run anonymous(Run run)
{
    // A run that noted no names may still give its maker away in a path.
    static const QRegularExpression home(R"([/\\](?:home|Users)[/\\]([^\s/\\:;,='"]+))");
    QStringList names = ownNames();
    for (const std::string &word : std::exchange(run.privateWords, {}))
        names << QString::fromStdString(word);
    forEachText(run, [&](const QString &text, bool) {
        for (const auto &match : home.globalMatch(text))
            names << match.captured(1);
    });
    names.removeAll(QString());
    names.removeDuplicates();

    forEachText(run, [&](QString &text, bool isSetting) {
        text = withoutNames(withoutFolders(text, isSetting), names);
    });
    for (Trial &trial : run.trials)
        trial.device.pciAddress.clear();
    return run;
}

} // namespace clmemlab
