#pragma once

#include "analysis/coverage.h"
#include "control/localmachine.h"
#include "control/supervisor.h"
#include "text/numbers.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace clmemlab {

// So that a failed QCOMPARE shows its values.
inline char *toString(Bytes size)
{
    return QTest::toString(size.count);
}
inline char *toString(Status status)
{
    return QTest::toString(qText(nameOf(status)));
}
inline char *toString(Reason reason)
{
    return QTest::toString(qText(nameOf(reason)));
}

inline char *toString(const Text &text)
{
    return QTest::toString(text.onScreen());
}

inline QString plainString(const auto &text)
{
    if constexpr (requires { text.onScreen(); })
        return text.onScreen();
    else
        return text;
}

using Variables = QMap<QByteArray, QByteArray>;

// Sets environment variables, and puts the old ones back.
class ScopedEnvironment
{
public:
    explicit ScopedEnvironment(const Variables &variables);
    ~ScopedEnvironment();
    Q_DISABLE_COPY_MOVE(ScopedEnvironment)

private:
    Variables m_before;
};

// Workers see only Debian's PoCL, misbehaving as tests/quirks/README.md describes.
ScopedEnvironment onPocl(const QByteArray &quirks = {});
QString brokenDriver();

// Rows named after the drivers: PoCL with each shape of kernel, PoCL 7 and Intel's CPU runtime.
void addDriverRows(bool withDebians = true);
// For the current row. Skips the test, by name, where that driver is not installed.
std::unique_ptr<ScopedEnvironment> onDriverOfRow();
#define USE_DRIVER_OF_ROW()                                                                        \
    const auto driverOfRow = onDriverOfRow();                                                      \
    if (!driverOfRow)                                                                              \
    QSKIP("this driver is not installed")

ScopedEnvironment onOclgrind();

// A sanitizer reserves terabytes of addresses, and shadows every byte that is touched.
#define SKIP_UNDER_A_SANITIZER()                                                                   \
    if (sizeof SANITIZER > 1)                                                                      \
    QSKIP("a sanitizer's own memory is in the way")

// A folder to put files in, and the tree of a made-up machine's /proc and /sys.
class Folder
{
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    [[nodiscard]] SystemRoot root() const { return m_folder.path().toStdString(); }
    void write(const QString &name, const QByteArray &content) const;
    [[nodiscard]] QByteArray read(const QString &name) const;
    [[nodiscard]] QStringList names() const;

private:
    QTemporaryDir m_folder;
};

// An empty library and no settings, for as long as this lives.
struct FreshHome
{
    FreshHome()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    }

    Folder folder;
    ScopedEnvironment variables{Variables{{"XDG_DATA_HOME", folder.path("data").toUtf8()}}};
};

Inventory takeInventory(const SystemRoot &root = "/");
std::unique_ptr<Supervisor> startRun(const Plan &plan, const SystemRoot &root = "/");
const Trial &finishRun(Supervisor &supervisor);
// On the first device in the current environment.
Trial measure(const Plan &plan);
Run measureRun(const Plan &plan);
Trial measureQuirk(const QByteArray &quirks, const Plan &plan);

Plan planFor(std::vector<std::string> experiments, Bytes budget,
             std::vector<MemoryKind> kinds = {MemoryKind::Buffer});

// These throw when there is no such thing, which fails the test.
Sample sampleIn(const Trial &trial, const char *experiment, const char *metric,
                MemoryKind kind = MemoryKind::Buffer);
Sample limitIn(const Trial &trial, const char *experiment, MemoryKind kind = MemoryKind::Buffer);
Outcome endOf(const Trial &trial, const Sample &limit);
Finding findingIn(const Trial &trial, FindingId id);
Bytes sizeIn(const Sample &sample);

// "crash late-failure"
QString findingNames(const Trial &trial);

// The live workers that a process has started.
QList<qint64> workersOf(qint64 parent);
bool isAlive(qint64 process);

struct Finished
{
    int status = -1;
    QString out{};
    QString err{};
};

// A command line, split as a shell would.
QStringList words(const QString &line);
// The path of a file under tests/data.
QString dataFile(const QString &name);
QByteArray contentOfFile(const QString &path);

QString programPath();
Finished runProgram(const QStringList &arguments, const QStringList &wrapper = {});
Finished waitForExit(QProcess &process);

} // namespace clmemlab

#define VERIFY_HAS(text, part)                                                                     \
    QVERIFY2(plainString(text).simplified().contains(part), qPrintable(plainString(text)))
