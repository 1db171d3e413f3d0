package dev.opbn.settings;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable set of chosen values. A trainer's preset fills in the rest. */
public final class Settings {
    private static final Settings NONE = new Settings(Map.of(), Set.of());

    private final Map<Setting<?>, Object> values;
    private final Set<Setting<?>> open;

    private Settings(Map<Setting<?>, Object> values, Set<Setting<?>> open) {
        this.values = Map.copyOf(values);
        this.open = Set.copyOf(open);
    }

    public static Settings none() {
        return NONE;
    }

    /** A value for every setting: the one in the paper's model, and in a stored model that is older than the setting. */
    public static Settings baseline() {
        return new Settings(
                Setting.all().stream().collect(Collectors.toMap(setting -> setting, Setting::baseline)), Set.of());
    }

    /**
     * These settings and one more.
     *
     * @throws dev.opbn.datasets.InputException if the setting cannot take the value
     */
    public <T> Settings with(Setting<T> setting, T value) {
        return withText(setting, setting.format(value));
    }

    /** These settings and one more, written as on the command line. */
    public Settings withText(Setting<?> setting, String text) {
        return with(new Settings(Map.of(setting, setting.parse(text)), Set.of()));
    }

    /** These settings and others, which win where both have a value. */
    public Settings with(Settings others) {
        Map<Setting<?>, Object> both = new HashMap<>(values);
        both.putAll(others.values);
        Set<Setting<?>> stillOpen = new HashSet<>(open);
        stillOpen.removeAll(others.values.keySet());
        stillOpen.addAll(others.open);
        return new Settings(both, stillOpen);
    }

    /** The same values, with one of them marked as a finding: a search that is given them may choose it again. */
    public Settings leavingOpen(Setting<?> setting) {
        return with(new Settings(Map.of(), Set.of(setting)));
    }

    /** Only the values that were not {@linkplain #leavingOpen left open}. */
    public Settings fixed() {
        Map<Setting<?>, Object> kept = new HashMap<>(values);
        kept.keySet().removeAll(open);
        return new Settings(kept, Set.of());
    }

    public boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** Whether there is a value that was not {@linkplain #leavingOpen left open}. */
    public boolean fixes(Setting<?> setting) {
        return has(setting) && !open.contains(setting);
    }

    /** A value that is set. A trained model's settings have them all. */
    @SuppressWarnings("unchecked") // Every value came from its own setting.
    public <T> T get(Setting<T> setting) {
        Object value = values.get(setting);
        if (value == null) {
            throw new NoSuchElementException("The setting " + setting + " has no value");
        }
        return (T) value;
    }

    /** The text of each value by its setting's name, in the order of {@link Setting#all}. */
    public Map<String, String> asText() {
        Map<String, String> text = new LinkedHashMap<>();
        Setting.all().stream().filter(this::has).forEach(setting -> text.put(setting.name(), format(setting)));
        return Collections.unmodifiableMap(text);
    }

    private <T> String format(Setting<T> setting) {
        return setting.format(get(setting));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return asText().toString();
    }
}
