name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # run.py installs what the system lacks only as root, or when it can ask. Chrome is there.
      - name: Install WebKit, PostgreSQL, and what Qt needs
        run: >
          sudo apt-get update && sudo apt-get install --yes --no-install-recommends
          webkit2gtk-driver postgresql xvfb xdotool fonts-dejavu-core fonts-noto-cjk
          libegl1 libxkbcommon-x11-0 libxcb-cursor0
          libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
      - run: python3 run.py test
      - run: python3 run.py site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest --numprocesses=2 --ignore=tests/web --ignore=tests/server/test_postgresql.py

  publish:
    if: github.event_name == 'push'
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
