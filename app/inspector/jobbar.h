#pragma once

#include "inspect/session.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace clmemlab {

// One line for what the inspector is doing or has to say, with progress and Cancel.
class JobBar : public QWidget
{
    Q_OBJECT
public:
    explicit JobBar(QWidget *parent = nullptr);

    void say(const QString &text);
    void complain(const QString &why);

    // Whether a job may start; if not, it says so.
    bool isFree();
    void start(Session &session, std::uint64_t request, const QString &activity);
    // Returns the seconds that it took.
    double finish();

private:
    QLabel *m_text;
    QLabel *m_complaint;
    QProgressBar *m_progress;
    QPushButton *m_cancel;
    QElapsedTimer m_time;
    std::unique_ptr<QObject> m_job; // owns the job's connections
};

} // namespace clmemlab
