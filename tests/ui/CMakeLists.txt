rubik_test(ui rubik::ui)
