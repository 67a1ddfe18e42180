#pragma once

#include <QMap>
#include <QString>

#include <vector>

namespace clmemlab {

// Of one device, by the query's name in the specification, without CL_ or CL_DEVICE_.
using Answers = QMap<QString, QString>;

QString shortKey(const QString &query);
// Finds the labels of a device listing, whatever a log or a list has put before them.
std::vector<Answers> answersInText(const QString &text);

} // namespace clmemlab
