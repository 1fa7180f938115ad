from voice_host._app.main import main

if __name__ == "__main__":
    raise SystemExit(main())
