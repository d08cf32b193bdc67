#pragma once

#include "features/practice/practice_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// The list of the real cube's sessions: to choose, make, rename, delete, import and export them.
class SessionsView {
 public:
  SessionsView(Context& context, RealCubeFeature& feature)
      : context_(context),
        host_(feature.host),
        timer_(feature.timer),
        log_(feature.host.practice.results()) {}

  bool is_open() const { return is_open_; }
  void open() { is_open_ = true; }
  void close();
  // Each returns whether there was anything to leave.
  bool cancel_naming() { return std::exchange(name_, std::nullopt).has_value(); }
  bool go_back();
  void draw();

 private:
  void begin_naming(std::optional<std::uint64_t> renamed, std::string name);
  void draw_naming();
  void draw_row(const SessionResults& session);

  Context& context_;
  Kit& kit_ = context_.kit;
  const PracticeFeature& host_;
  RealCube& timer_;
  const ResultLog& log_;
  bool is_open_ = false;
  /// While it is being typed.
  std::optional<std::string> name_;
  /// Empty if the name is for a new session.
  std::optional<std::uint64_t> renamed_;
  bool focuses_name_ = false;
};

}  // namespace rubik::app
