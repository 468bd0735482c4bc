"""The Firefox that people have, driven by Mozilla's Marionette. Playwright needs a patched one."""

import shutil
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from support.commands import need

_KEYS = {
    "ArrowLeft": Keys.ARROW_LEFT,
    "ArrowRight": Keys.ARROW_RIGHT,
    "ArrowUp": Keys.ARROW_UP,
    "ArrowDown": Keys.ARROW_DOWN,
    "PageUp": Keys.PAGE_UP,
    "PageDown": Keys.PAGE_DOWN,
    "Control": Keys.CONTROL,
    "Enter": Keys.ENTER,
    "Space": Keys.SPACE,
    "Tab": Keys.TAB,
}


class Firefox:
    """One tab, with the few verbs that the tests need. `driver` has the rest."""

    def __init__(self, driver):
        self.driver = driver

    def goto(self, address):
        self.driver.switch_to_frame()
        self.driver.navigate(address)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.find(selector).click()

    def inner_text(self, selector):
        return self.find(selector).text

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for(self, expression):
        Wait(self.driver, timeout=20).until(lambda _: self.evaluate(expression))

    def press(self, chord):
        """A key as Playwright names it, such as "PageDown" or "Control+z"."""
        keys = [_KEYS.get(name, name) for name in chord.split("+")]
        presses = self.driver.actions.sequence("key", "keyboard")
        for key in keys:
            presses.key_down(key)
        for key in reversed(keys):
            presses.key_up(key)
        presses.perform()

    def enter_frame(self, index):
        self.driver.switch_to_frame(index)

    def click_cell(self, row, col):
        """Click a cell of the board, wherever its margins are."""
        self.evaluate("document.querySelector('.board').scrollIntoView({block: 'nearest'})")
        x, y = self.evaluate(
            f"""(({{x, y}}) => [x, y])(new DOMPoint({col + 0.5}, {row + 0.5})
                .matrixTransform(document.querySelector('.board svg g').getScreenCTM()))"""
        )
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()


@contextmanager
def running_firefox(folder):
    """A headless Firefox, with its profile and its log in `folder`."""
    found = next(filter(None, map(shutil.which, ["firefox-esr", "firefox"])), None)
    need(found, "no Firefox; install one, such as Debian's firefox-esr")
    log = str(folder / "firefox.log")
    driver = Marionette(bin=found, port=0, headless=True, workspace=str(folder), gecko_log=log)
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()
