"""A visitor to the site in WebKit, the engine of every iPhone browser: WebKitGTK, under Xvfb."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.xvfb import xvfb

_AT_REST = "return !document.querySelector('dialog').getAnimations().length"


@contextmanager
def webkit(home):
    """It keeps its files under `home`."""
    driver = shutil.which("WebKitWebDriver")
    assert driver, "WebKitWebDriver is missing: `python3 run.py test` installs it"
    options = webdriver.WebKitGTKOptions()
    options.timeouts = {"pageLoad": 60_000}
    with xvfb() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        environment |= {f"XDG_{each}_HOME": str(home) for each in ("CACHE", "CONFIG", "DATA")}
        service = Service(driver, env=environment, log_output=subprocess.DEVNULL)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield WebKitVisitor(browser)


class WebKitVisitor:
    def __init__(self, browser):
        self.browser = browser

    def until(self, condition, seconds=60):
        waiting = WebDriverWait(self.browser, seconds, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def follow(self, link):
        self.browser.get(link)
        self.find("body[data-ready]")

    def reload(self):
        self.browser.refresh()
        self.find("body[data-ready]")

    def spot(self, key):
        return self.find(f'.spot[data-key="{key}"]')

    def name(self, key):
        return self.spot(key).get_attribute("aria-label")

    def click(self, *keys):
        for key in keys:
            webdriver.ActionChains(self.browser, 0).click(self.spot(key)).perform()

    def choose(self, *labels):
        for label in labels:
            named = f'//button[not(@disabled)][@aria-label="{label}" or .//span[.="{label}"]]'
            button = self.until(lambda named=named: self.browser.find_elements(By.XPATH, named))[-1]
            self.until(lambda: self.browser.execute_script(_AT_REST))
            button.click()

    def sees(self, text):
        shown = (By.CSS_SELECTOR, "main, dialog[open]")
        self.until(lambda: any(text in each.text for each in self.browser.find_elements(*shown)))
