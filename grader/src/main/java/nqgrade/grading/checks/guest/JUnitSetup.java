package nqgrade.grading.checks.guest;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import nqgrade.grading.checks.protocol.JvmRequest;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** JUnit as nqgrade configures it. Nothing on the class path can add an engine or a listener. */
final class JUnitSetup {
  private static final String VINTAGE = "[engine:junit-vintage]";

  private JUnitSetup() {}

  static Launcher jupiter() {
    return launcher(new JupiterTestEngine());
  }

  /** Runs the checks that are written for JUnit 4. */
  static Launcher vintage() {
    return launcher(new VintageTestEngine());
  }

  /** Loads JUnit 4 only if one of these unique ids needs it. */
  static Launcher launcherFor(List<String> checks) {
    return checks.stream().anyMatch(id -> id.startsWith(VINTAGE))
        ? launcher(new JupiterTestEngine(), new VintageTestEngine())
        : jupiter();
  }

  static LauncherDiscoveryRequestBuilder request(JvmRequest.Suite suite) {
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .enableImplicitConfigurationParameters(false)
            .configurationParameter(
                ClassOrderer.DEFAULT_ORDER_PROPERTY_NAME,
                ClassOrderer.OrderAnnotation.class.getName())
            // JUnit's own time limits run on the wall clock, so a busy machine would fail them.
            .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
    return suite.options().runDisabled()
        ? request.configurationParameter(
            "junit.jupiter.conditions.deactivate", "org.junit.*.DisabledCondition")
        : request;
  }

  /** The checks' classes in which JUnit may look for tests. */
  static List<ClassSelector> classesIn(CheckLoader loader) {
    List<ClassSelector> selectors = new ArrayList<>();
    for (String name : loader.checkClasses()) {
      Class<?> type = DiscoverySelectors.selectClass(loader, name).getJavaClass();
      boolean standsAlone =
          type.getEnclosingClass() == null
              || (type.isMemberClass() && Modifier.isStatic(type.getModifiers()));
      if (standsAlone && !Modifier.isAbstract(type.getModifiers())) {
        selectors.add(DiscoverySelectors.selectClass(type));
      }
    }
    return selectors;
  }

  private static Launcher launcher(TestEngine... engines) {
    return LauncherFactory.create(
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addTestEngines(engines)
            .build());
  }
}
