#include "ui/tab.h"

namespace rubik::ui {

std::unique_ptr<Tab> make_learn_tab(Context& /*context*/) { return nullptr; }

}  // namespace rubik::ui
