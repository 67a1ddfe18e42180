#include "inspect/filejobs.h"
#include "inspector/actions.h"
#include "inspector/panels.h"
#include "pages/dialogs.h"
#include "pages/labels.h"

#include <QHBoxLayout>
#include <QPlainTextEdit>

namespace clmemlab {

QWidget *kernelPanel(const RegionTools &tools)
{
    auto *panel = new QWidget;
    QLineEdit *path = lineEdit(Navigator::tr("Kernel file"), Navigator::tr("a .cl file"),
                               Navigator::tr("It is read again each time that it is run."));
    QLineEdit *name = lineEdit(Navigator::tr("Kernel name"), Navigator::tr("its first kernel"),
                               Navigator::tr("The kernel to run, if the file has several."));
    auto *log = new QPlainTextEdit;
    log->setReadOnly(true);
    log->setFont(listingFont());
    log->setAccessibleName(Navigator::tr("Build log"));
    log->setPlaceholderText(
        Navigator::tr("The kernel gets the region, and the number of elements if it wants it: "
                      "kernel void f(global float *data, ulong count). "
                      "It runs once for each element of the type that it takes, or each record "
                      "shown. What it changes is "
                      "underlined. The build log appears here."));

    const auto run = [=] {
        tools.with(readSourceFile(path->text()), [&](const QString &source) {
            const RunKernel request{
                source.toStdString(), name->text().trimmed().toStdString(),
                std::max<std::uint64_t>(tools.region->size() / tools.format->elementSize(), 1)};
            const auto ran = [=](const RegionAnswer &answer, double) {
                log->setPlainText(qText(answer.buildLog));
                tools.jobs->say(Navigator::tr("The kernel ran on %1 elements.").arg(answer.items));
            };
            tools.run(Navigator::tr("Running the kernel. Cancelling it loses the regions."),
                      request, ran, [=](const QString &why) { log->setPlainText(why); });
        });
    };
    const auto choose = [=] {
        askToOpen(panel, {Navigator::tr("OpenCL C (*.cl)"), Navigator::tr("Any file (*)")},
                  [=](const QString &chosen) { path->setText(chosen); });
    };

    auto *row = new QHBoxLayout;
    row->addWidget(path, 3);
    row->addWidget(pushButton(Navigator::tr("Choose…"), choose));
    row->addWidget(name, 1);
    row->addWidget(pushButton(Navigator::tr("Run the kernel"), run));
    auto *column = new QVBoxLayout(panel);
    column->addLayout(row);
    column->addWidget(log);
    return panel;
}

} // namespace clmemlab
