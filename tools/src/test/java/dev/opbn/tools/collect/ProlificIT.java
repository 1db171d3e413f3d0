package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The manual's set-up, all on loopback: nginx serves the study under a path, and a stand-in for Prolific sends and awaits a person. */
class ProlificIT extends InABrowser {
    private static final String ID = "5f8a1b2c3d4e5f6a7b8c9d0e";

    private final List<String> completions = new CopyOnWriteArrayList<>();
    private HttpServer prolific;
    private Process nginx;

    @AfterEach
    void stopThem() {
        if (prolific != null) {
            prolific.stop(0);
        }
        if (nginx != null) {
            nginx.destroy();
            nginx.onExit().join();
        }
    }

    @Test
    void aPersonComesFromProlificAndGoesBackWithTheCode() throws IOException {
        prolific = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        String site = "http://127.0.0.1:" + prolific.getAddress().getPort();
        study.serve(
                Stimuli.write(workspace, "audio", 3) + "--trials 1 --practice 0 --catch 0 --completion-code C1A2B3C4"
                        + " --completion-url " + site + "/submissions/complete?cc={code}");
        study.append(QuestionnaireTest.FORM);
        String proxy = startProxy();
        startProlific(
                proxy + fromTheManual("text").replaceFirst("https://[^?]*", "").strip());

        browser.open(URI.create(site + "/studies/first"), Screen.PHONE.width, Screen.PHONE.height);
        press("Play the sound");
        screenshot("volume");
        press("I can hear it well");
        press("Start");
        awaitText("[data-open] form", "Which hand");
        browser.click("input[value=Left]");
        browser.type("input[type=text]", "7");
        press("Continue");
        awaitText(".problem", "from 18 to 120");
        screenshot("form");
        browser.type("input[type=text]", "0", Keys.ENTER);
        press("Play all");
        awaitText(".pick:enabled", "");
        browser.click(".pick");
        awaitText("[data-open] form", "Anything else");
        browser.type("textarea", "Nice");
        press("Continue");
        awaitEnd();
        screenshot("end");
        press("Complete the study");
        browser.await("the way back", () -> !completions.isEmpty());
        assertThat(completions).containsExactly("cc=C1A2B3C4");

        browser.open(URI.create(site + "/studies/second"), Screen.PHONE.width, Screen.PHONE.height);
        awaitText("h1", "You have already taken part");

        study.export("--people ~/participants.csv");
        assertThat(study.rows("participants.csv"))
                .singleElement()
                .satisfies(person -> assertThat(person)
                        .containsAllEntriesOf(Map.of(
                                "annotator",
                                ID,
                                "finished",
                                "true",
                                "link_STUDY_ID",
                                "first",
                                "link_SESSION_ID",
                                "session",
                                "hand",
                                "Left",
                                "age",
                                "70",
                                "remarks",
                                "Nice")));

        browser.open(URI.create(proxy + study.dashboard("")), Screen.LAPTOP.width, Screen.LAPTOP.height);
        awaitText("#people", ID);
        StudyClient through = new StudyClient(proxy);
        assertThat(through.get(browser.find("nav a").getDomAttribute("href")).text())
                .contains(ID);
        through.get(
                        through.get("api/study?participant=p")
                                .json()
                                .path("sound")
                                .asText()
                                .substring(1),
                        "Range",
                        "bytes=0-1")
                .expect(206);
    }

    private static String fromTheManual(String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("..", "docs", "study.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .strip();
    }

    private void startProlific(String studyUrl) {
        prolific.createContext("/studies/", request -> {
            String listing = request.getRequestURI().getPath().substring("/studies/".length());
            request.getResponseHeaders()
                    .add(
                            "Location",
                            studyUrl.replace("{{%PROLIFIC_PID%}}", ID)
                                    .replace("{{%STUDY_ID%}}", listing)
                                    .replace("{{%SESSION_ID%}}", "session"));
            request.sendResponseHeaders(302, -1);
            request.close();
        });
        prolific.createContext("/submissions/complete", request -> {
            completions.add(request.getRequestURI().getQuery());
            request.sendResponseHeaders(204, -1);
            request.close();
        });
        prolific.start();
    }

    /** Returns the study's address behind it. Without nginx this skips the test, or in CI fails it. */
    private String startProxy() throws IOException {
        Path program = Path.of("/usr/sbin/nginx");
        assumeTrue(Files.isExecutable(program) || System.getenv("CI") != null, "This test needs nginx.");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        workspace.write("nginx.conf", """
                daemon off; master_process off; pid nginx.pid; events {}
                http {
                  access_log off;
                  client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; uwsgi_temp_path d; scgi_temp_path e;
                  server { listen 127.0.0.1:%d; %s }
                }""".formatted(
                        port, fromTheManual("nginx").replace("http://127.0.0.1:8080/", study.client.address())));
        nginx = new ProcessBuilder(
                        program.toString(), "-p", workspace.path("") + "/", "-c", "nginx.conf", "-e", "nginx.log")
                .redirectErrorStream(true)
                .redirectOutput(workspace.path("nginx.out").toFile())
                .start();
        // It writes this file once it listens.
        ServedStudy.await("nginx", () -> Files.exists(workspace.path("nginx.pid")) || !nginx.isAlive());
        assertThat(nginx.isAlive())
                .as(Files.readString(workspace.path("nginx.out")))
                .isTrue();
        return "http://127.0.0.1:" + port + "/chairs/";
    }
}
