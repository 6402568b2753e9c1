package clew.trace.listing;

/** A language that listings are written in. */
public enum Language {
    JAVA("java", "Java", "java"),
    PYTHON("python", "Python", "py"),
    TYPESCRIPT("typescript", "TypeScript", "ts");

    private final String id;
    private final String title;
    private final String extension;

    Language(String id, String title, String extension) {
        this.id = id;
        this.title = title;
        this.extension = extension;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public String extension() {
        return extension;
    }
}
