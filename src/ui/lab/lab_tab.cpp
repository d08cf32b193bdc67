#include "ui/tab.h"

namespace rubik::ui {

std::unique_ptr<Tab> make_lab_tab(Context& /*context*/) { return nullptr; }

}  // namespace rubik::ui
