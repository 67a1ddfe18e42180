#pragma once

#include "control/localmachine.h"
#include "host/files.h"
#include "model/volume.h"

#include <QMainWindow>
#include <QSettings>
#include <QTimer>
#include <optional>

class QLabel;
class QProgressBar;

namespace clmemlab {

class DeviceList;
class OptionsForm;
class ResultTabs;
class RunList;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(MachinePtr machine = localMachine());

    void openRun(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void addFileMenu();
    void addLibraryActions(QMenu &menu);
    void addRecentMenu(QMenu &file);
    void addViewMenu();
    void addHelpMenu();
    QWidget *sidebar();
    void startRun(const std::vector<std::string> &experiments,
                  const std::optional<Volume> &volume = {});
    void saveCurrent(const QStringList &filters);
    void refresh();

    MachinePtr m_machine;
    DeviceList *m_devices;
    OptionsForm *m_options;
    RunList *m_runs;
    ResultTabs *m_tabs;
    QProgressBar *m_progress;
    QLabel *m_activity;
    QAction *m_run = nullptr;
    QAction *m_cancel = nullptr;
    QList<QAction *> m_needRun;
    QList<QAction *> m_needPage;
    QList<QAction *> m_needStoredRun;
    QTimer m_refresh;
    bool m_discarding = false;
    QSettings m_settings{"clmemlab", "clmemlab"};
};

} // namespace clmemlab
