#include "session/feature.h"

#include <algorithm>

#include "session/controller.h"

namespace rubik::app {

Feature::Feature(Controller& controller, std::string_view id, Message title)
    : controller_(controller),
      id_(id),
      title_(title),
      show_action_(controller.workspace().keys.add_tab(id, title)) {
  if (controller.tabs_.empty()) controller.workspace().tab = id;
  controller.tabs_.push_back(this);
}

Feature::Feature(Feature& host, Message title)
    : controller_(host.controller_),
      id_(host.id_),
      title_(title),
      show_action_(host.show_action_),
      host_(&host) {
  host.pages_.push_back(this);
}

bool Feature::is_shown() const {
  if (host_ != nullptr) return host_->page_ == this && host_->is_shown();
  return controller_.workspace().tab == id_;
}

void Feature::show() const {
  if (host_ == nullptr) return controller_.show(id_);
  host_->page_ = *std::ranges::find(host_->pages_, this);
  host_->show();
}

}  // namespace rubik::app
