#include "window/mainwindow.h"

#include "control/files.h"
#include "inspector/inspectorpage.h"
#include "output/formats.h"
#include "pages/dialogs.h"
#include "pages/labels.h"
#include "text/outcomes.h"
#include "window/devicelist.h"
#include "window/optionsform.h"
#include "window/resulttabs.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>

namespace clmemlab {
namespace {

QPushButton *buttonFor(QAction *action)
{
    auto *button = new QPushButton(action->iconText());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setMinimumHeight(button->fontMetrics().height() * 2);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

MainWindow::MainWindow(MachinePtr machine)
    : m_machine(std::move(machine)), m_devices(new DeviceList(m_machine)),
      m_options(new OptionsForm), m_runs(new RunList), m_tabs(new ResultTabs(m_machine)),
      m_progress(new QProgressBar), m_activity(plainLabel())
{
    setWindowTitle("clmemlab");
    setAcceptDrops(true);
    resize(QSize(1380, 820).boundedTo(screen()->availableSize()));
    addMenus();
    auto *splitter = new QSplitter;
    splitter->addWidget(sidebar());
    splitter->addWidget(m_tabs);
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({270, 910});
    setCentralWidget(splitter);
    restoreGeometry(m_settings.value("geometry").toByteArray());
    splitter->restoreState(m_settings.value("splitter").toByteArray());
    m_options->restore(m_settings.value("options").toStringList());
    m_activity->setWordWrap(false);
    m_progress->setMaximumWidth(220);
    statusBar()->addWidget(m_activity, 1);
    statusBar()->addPermanentWidget(m_progress);

    // Events come by the thousand; the page follows them ten times a second.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &MainWindow::refresh);
    connect(m_runs, &RunList::changed, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(m_runs->runs().supervisor() ? 100 : 0);
    });
    connect(&m_runs->runs(), &RunModel::failed, this,
            [this](const QString &why) { showError(this, why); });
    connect(m_devices, &DeviceList::changed, this, &MainWindow::refresh);
    connect(m_devices, &DeviceList::picked, m_runs, &RunList::deselect);
    connect(m_options, &OptionsForm::changed, this, &MainWindow::refresh);
    connect(m_tabs, &ResultTabs::stale, this, &MainWindow::refresh);
    connect(m_tabs, &ResultTabs::runRequested, this, &MainWindow::startRun);
    connect(m_tabs, &ResultTabs::variantRequested, this, [this](const Variant &variant) {
        m_options->setVariant(variant);
        startRun({std::string(catalogue::Single::name)});
    });
    refresh();
}

QWidget *MainWindow::sidebar()
{
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(m_run), 2);
    buttons->addWidget(buttonFor(m_cancel), 1);

    auto *column = new QVBoxLayout(new QWidget);
    const auto section = [&](const QString &title, QWidget *content, int stretch) {
        column->addWidget(plainLabel(title, Paragraph::Tone::Heading));
        column->addWidget(content, stretch);
        column->addSpacing(4);
    };
    section(tr("Devices"), m_devices, 0);
    column->addLayout(buttons);
    column->addSpacing(4);
    section(tr("Options"), m_options, 0);
    section(tr("Runs"), m_runs, 1);
    return column->parentWidget();
}

void MainWindow::openRun(const QString &path)
{
    if (!m_runs->runs().open(path))
        return;
    constexpr qsizetype mostRecent = 10;
    QStringList recent =
        QStringList{QFileInfo::exists(path) ? QFileInfo(path).absoluteFilePath() : path}
        + m_settings.value("recent").toStringList();
    recent.removeDuplicates();
    m_settings.setValue("recent", recent.mid(0, mostRecent));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls())
        openRun(url.toString(QUrl::PreferLocalFile));
}

void MainWindow::startRun(const std::vector<std::string> &experiments,
                          const std::optional<Volume> &volume)
{
    const auto target = m_devices->current();
    auto plan = m_options->plan();
    if (!target || !plan || m_runs->runs().supervisor())
        return;
    plan->experiments = experiments;
    plan->volume = volume;
    const auto start = [=, this] {
        m_runs->runs().start(std::make_unique<Supervisor>(
            newRun(*plan, m_options->label(), *m_machine), m_machine, std::vector{*target},
            m_devices->survey().takeWorker(target->driver)));
        refresh();
    };
    if (isBusy(target->device))
        confirm(this,
                tr("Another run is using this device, and each would disturb the other's results. "
                   "Run anyway?"),
                start);
    else
        start();
}

void MainWindow::saveCurrent(const QStringList &filters)
{
    const auto shown = m_runs->current();
    if (!shown)
        return;
    askToSave(this, fileStem(qText(shown->trial->device.name + ' ' + shown->run->id)), filters,
              [this, run = *shown->run, running = shown->running](const QString &path) {
                  return saveRun(run, path).map([&] {
                      if (!running && path.endsWith(".json", Qt::CaseInsensitive))
                          m_runs->runs().markSaved(run.id);
                      statusBar()->showMessage(tr("Saved %1").arg(path), 5000);
                  });
              });
}

void MainWindow::refresh()
{
    const Supervisor *supervisor = m_runs->runs().supervisor();
    const auto shown = m_runs->current();
    m_tabs->showResults(*m_runs, m_devices->current());
    m_options->offerSwitches(m_devices->current().value_or(Target{}).device);
    m_tabs->inspector().setTarget(m_devices->current(), m_options->plan());

    m_run->setEnabled(!supervisor && m_devices->current() && m_options->plan());
    m_tabs->setRunnable(m_run->isEnabled());
    m_cancel->setEnabled(supervisor != nullptr);
    for (QAction *action : std::as_const(m_needRun))
        action->setEnabled(shown.has_value());

    for (QAction *action : std::as_const(m_needPage))
        action->setEnabled(m_tabs->currentWidget() != &m_tabs->inspector());
    for (QAction *action : std::as_const(m_needStoredRun))
        action->setEnabled(m_runs->isEditable());
    m_progress->setVisible(supervisor != nullptr);
    m_progress->setValue(supervisor ? qRound(supervisor->progress() * 100) : 0);
    const bool active = supervisor && !supervisor->run().trials.empty();
    m_activity->setText(active ? activityText(supervisor->run().trials.back()).onScreen()
                               : QString());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("splitter", qobject_cast<QSplitter *>(centralWidget())->saveState());
    m_settings.setValue("options", m_options->state());
    if (m_discarding || !m_runs->runs().hasUnsaved())
        return;
    event->ignore();
    QMessageBox *question = showMessage(
        this, QMessageBox::Question, tr("There are runs that have not been saved. Close anyway?"),
        QMessageBox::Discard | QMessageBox::Cancel);
    connect(
        question, &QDialog::finished, this,
        [this](int answer) {
            m_discarding = answer == QMessageBox::Discard;
            if (m_discarding)
                close();
        },
        Qt::QueuedConnection);
}

} // namespace clmemlab
