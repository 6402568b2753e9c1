package clew.web.testing;

import clew.Refusal;
import clew.learn.testing.Plan;
import clew.learn.testing.ProgramRun;
import clew.learn.testing.TestResult;
import clew.learn.testing.Tester;
import clew.learn.testing.Turn;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.web.check.ReplayLink;
import clew.web.lease.Upload;
import clew.web.settings.PublicUrl;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class TestApi {
    /** The next maze, or at the end only the result. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record TestTurn(
            @Schema(description = "To be sent back with the run") @Nullable
            String state,

            @Nullable String progress,
            @Nullable String maze,

            @Schema(description = "Stop the program after so long") @Nullable
            Integer seconds,

            @Schema(description = "Stop the program past so much output") @JsonProperty("bytes") @Nullable
            Integer maxOutput,

            @Nullable TestResult result) {}

    private final PublicUrl publicUrl;

    TestApi(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @Operation(
            summary = "Test a program, one maze at a time",
            description = "Post the first body again, with state and run, until the answer has a result.",
            requestBody =
                    @RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = "application/json",
                                            schema = @Schema(implementation = TestRequest.class))))
    @PostMapping(path = "/api/v1/tests", produces = "application/json")
    TestTurn test(Lease lease, Upload upload, HttpServletRequest request) {
        TestRequest asked = JsonBody.read(upload.take(), TestRequest.class, TestRequest.EXAMPLE, lease);
        Plan plan = asked.plan();
        String server = publicUrl.of(request);
        Turn turn = turn(new Tester(plan), asked.state(), asked.run(), lease);
        if (turn instanceof Turn.Next next) {
            return new TestTurn(next.state(), next.progress(), next.maze(), next.seconds(), Plan.MAX_OUTPUT, null);
        }
        TestResult result = TestResult.of(
                (Turn.Over) turn,
                failure -> server
                        + ReplayLink.of(failure.maze().maze(), plan.solver(), failure.subject(), failure.spots()));
        return new TestTurn(null, null, null, null, null, result);
    }

    private static Turn turn(
            Tester tester, @Nullable String state, TestRequest.@Nullable ReportedRun reported, Lease lease) {
        if (state == null && reported == null) {
            return tester.begin();
        } else if (state == null || reported == null) {
            throw new Refusal("After the first request, the body needs both the field state and the field run.");
        }
        ProgramRun run = reported.read();
        lease.admit(Footprint.testedRun(run.output().length()));
        return tester.after(state, run);
    }
}
